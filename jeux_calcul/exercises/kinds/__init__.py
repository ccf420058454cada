"""The kinds of question. ``contract`` says what each provides, and ``registry`` lists them."""
