import assert from "node:assert/strict";
import { test } from "node:test";
import { scoped } from "../../frontend/scope.mjs";

const fenced = (css: string) =>
  scoped(css, "home").replaceAll(":where([data-jc=home],[data-jc=home] *)", "§");

test("what a rule styles is fenced in, and its context is not", () => {
  assert.equal(fenced("body[dark] .a>b,:is(c,d){}"), "body[dark] .a>b§,:is(c,d)§{}");
  assert.equal(fenced("@container (width<1px){.a{}}"), "@container (width<1px){.a§{}}");
});

test("the fence comes before a pseudo-element, and leaves key frames alone", () => {
  assert.equal(fenced(".a::after,.b:before{}"), ".a§::after,.b§:before{}");
  assert.equal(fenced("@keyframes pop{to{scale:1}}"), "@keyframes pop{to{scale:1}}");
});
