"""Phone numbers, as people and spreadsheets write them."""

import phonenumbers


def international(typed: str) -> str | None:
    """`+40700000001`, or None if this is no phone number. With no country it is Romanian."""
    try:
        number = phonenumbers.parse(typed, "RO")
    except phonenumbers.NumberParseException:
        return None
    if phonenumbers.is_possible_number_with_reason(number) or len(str(number.national_number)) < 8:
        return None
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
