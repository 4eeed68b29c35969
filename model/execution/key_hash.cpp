#include "model/execution/key_hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "model/base/text.h"
#include "model/value/cell_format.h"

namespace rowgate {

namespace {

char* writeBytes(char* out, const auto& value) {
    std::memcpy(out, &value, sizeof value);
    return out + sizeof value;
}

[[gnu::always_inline]] inline KeyHash hashBytes(const void* bytes, std::size_t size) {
    const XXH128_hash_t hash = XXH3_128bits(bytes, size);
    return {hash.low64, hash.high64};
}

/// Writes `part` at offset `size` of `key`, and returns the new size.
std::size_t appendPart(RawVector<char>& key, std::size_t size, const KeyPart& part, std::size_t row) {
    const Vector& values = *part.values;
    const bool isValid = values.state[row] == State::Valid;
    const std::string_view text = isValid && part.type == Type::Text ? values.text[row] : "";
    if (const std::size_t required = size + text.size() + 2 * sizeof(Decimal); key.size() < required)
        key.resize(2 * required);
    char* out = writeBytes(key.data() + size, isValid ? '1' : '0');
    if (isValid && part.type == Type::Text) {
        // The length prefix distinguishes `A1`,`1` from `A`,`11`.
        out = writeBytes(out, static_cast<std::uint32_t>(text.size()));
        out += text.copy(out, text.size());
    } else if (isValid) {
        out = part.type == Type::Boolean ? writeBytes(out, values.boolean[row])
                                         : writeBytes(out, values.number[row].normalize());
    }
    return out - key.data();
}

}  // namespace

void hashKeys(std::span<const KeyPart> parts, std::span<const std::uint8_t> mask, RawVector<KeyHash>& hashes) {
    hashes.resize(mask.size());
    const Vector& first = *parts.front().values;
    const Type singleType = parts.size() == 1 ? parts.front().type : Type::Boolean;
    RawVector<char> key;
    for (std::size_t row = 0; row < mask.size(); ++row) {
        if (mask[row] == 0) continue;
        if (singleType == Type::Boolean || first.state[row] != State::Valid) {
            std::size_t size = 0;
            for (const KeyPart& part : parts) size = appendPart(key, size, part, row);
            hashes[row] = hashBytes(key.data(), size);
            hashes[row].low += parts.size() == 1 ? 1 : 0;  // Avoids colliding with text of the same bytes.
        } else if (singleType == Type::Text) {
            hashes[row] = hashBytes(first.text[row].data(), first.text[row].size());
        } else {
            const Decimal number = first.number[row].normalize();
            hashes[row] = hashBytes(&number, sizeof number);
        }
    }
}

std::string_view formatKey(std::span<const KeyPart> parts, std::size_t row, std::string& scratch) {
    constexpr std::size_t maxLength = 60;
    if (parts.size() == 1 && parts[0].type == Type::Text && parts[0].values->state[row] == State::Valid &&
        parts[0].values->text[row].size() <= maxLength)
        return parts[0].values->text[row];
    std::string& text = scratch;
    text.clear();
    for (const KeyPart& part : parts) {
        if (&part != parts.data()) text += " | ";
        if (part.values->state[row] != State::Valid) continue;
        text += isNumber(part.type) ? part.values->number[row].normalize().toString()
                                    : formatPlain(*part.values, row, part.type);
    }
    if (text.size() > maxLength) text = elide(text, maxLength);
    return text;
}

}  // namespace rowgate
