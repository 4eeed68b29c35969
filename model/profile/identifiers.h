#pragma once

#include <cstdint>
#include <string>

namespace rowgate {

/// What a column's name implies about its digits.
enum class IdentifierKind : std::uint8_t {
    None,     // Possibly a quantity.
    Key,      // An ID or a reference number, which may gain digits over time.
    Code,     // A code from a classification or a register, such as a country code or an EAN.
    Contact,  // A postcode or a phone number.
};

/// Decides by the last word of `columnName`, so `order_number` is an identifier and `number_of_orders` is not.
IdentifierKind getIdentifierKind(const std::string& columnName);

}  // namespace rowgate
