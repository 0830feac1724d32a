"""What all pages share: fields, answers, errors, the base templates and the board."""
