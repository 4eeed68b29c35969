#include "model/output/scrambler.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

#include "model/base/qt_text.h"
#include "model/base/text.h"

namespace rowgate {

std::string Scrambler::generateKey() {
    return std::to_string(QRandomGenerator::system()->generate64()) +
           std::to_string(QRandomGenerator::system()->generate64());
}

/// The characters of the same Unicode category in the same block of 128 code points.
const std::u32string& Scrambler::getAlphabet(char32_t character, bool isFirstDigit) {
    const char32_t first = character & ~char32_t{0x7F};
    const QChar::Category category = QChar::category(character);
    std::u32string& alphabet = alphabets_[{first, isFirstDigit ? -1 : category}];
    if (!alphabet.empty()) return alphabet;
    for (char32_t codePoint = first; codePoint < first + 0x80; ++codePoint) {
        if (QChar::category(codePoint) == category && (!isFirstDigit || codePoint != '0')) alphabet += codePoint;
    }
    return alphabet;
}

/// A Feistel network: each round shifts half of the symbols by a keyed hash of the other half, so it is invertible.
void Scrambler::permuteSymbols(std::vector<Symbol>& symbols, const std::string& shape) const {
    constexpr std::size_t rounds = 4;
    for (std::size_t round = 0; round < rounds; ++round) {
        std::string seed = key_ + '\0' + std::to_string(round) + shape;
        for (std::size_t other = (round + 1) % 2; other < symbols.size(); other += 2)
            seed += static_cast<char>(symbols[other].index);
        QByteArray bytes = QByteArray::fromStdString(seed);
        for (std::size_t index = round % 2; index < symbols.size(); index += 2) {
            const auto byteOffset = static_cast<qsizetype>(index / 2 % 16 * 2);
            if (byteOffset == 0) bytes = QCryptographicHash::hash(bytes, QCryptographicHash::Blake2s_256);
            const std::size_t shift =
                static_cast<std::uint8_t>(bytes[byteOffset]) * 256U + static_cast<std::uint8_t>(bytes[byteOffset + 1]);
            symbols[index].index = (symbols[index].index + shift) % symbols[index].alphabet->size();
        }
    }
}

std::string Scrambler::scrambleText(std::string_view text, bool digitsOnly, std::string_view context) {
    std::u32string characters = cellToQString(toNfc(text)).toStdU32String();
    std::u32string shape = characters;
    std::vector<Symbol> symbols;
    // A leading zero is preserved, and no other first digit becomes zero.
    const auto firstDigit = context.empty() ? characters.find_first_of(U"0123456789") : std::u32string::npos;
    for (std::size_t offset = 0; offset < characters.size(); ++offset) {
        const char32_t character = characters[offset];
        if (!(digitsOnly ? QChar::isDigit(character) : QChar::isLetterOrNumber(character)) ||
            (offset == firstDigit && character == '0'))
            continue;
        const std::u32string& alphabet = getAlphabet(character, offset == firstDigit);
        symbols.push_back({offset, &alphabet, alphabet.find(character)});
        shape[offset] = alphabet.front();
    }
    permuteSymbols(symbols,
                   std::string(trimWhitespace(QString::fromStdU32String(shape).toStdString())).append(context));
    for (const Symbol& symbol : symbols) characters[symbol.offset] = (*symbol.alphabet)[symbol.index];
    return QString::fromStdU32String(characters).toStdString();
}

std::string Scrambler::scrambleCell(const std::string& text, const CellFormat& format) {
    const Scalar value = parseCellText(toNfc(trimWhitespace(text)), format);
    if (value.state == State::Empty) return text;
    if (value.state == State::Unreadable || format.type == Type::Text) return scrambleText(text, false);
    if (isNumber(format.type)) return scrambleText(text, true);
    if (format.type == Type::Boolean)
        return (*scrambleText("0", true, "flag").data() % 2 == 0) == value.boolean ? format.trueValues.front()
                                                                                   : format.falseValues.front();
    // A date moves within its block of 1,000 days, and a time within its block of 100 minutes.
    const std::int64_t unit = format.type == Type::Time ? 60 : secondsPerDay;
    const std::int64_t blockSize = format.type == Type::Time ? 100 : 1000;
    constexpr std::int64_t bias = 1'000'000;
    const std::int64_t count = (*roundDecimal(value.number, 0, Rounding::Down).toInt64() + bias * unit) / unit;
    std::int64_t shifted = count;
    std::optional<Decimal> result;
    // Cycle walking: repeating until the result is valid keeps distinct values distinct.
    do {
        shifted = count / blockSize * blockSize +
                  std::stoll(scrambleText(std::to_string(blockSize + shifted % blockSize).substr(1), true,
                                          std::to_string(count / blockSize)));
        result = add(value.number, Decimal((shifted - count) * unit));
    } while (!isInDateRange(*result) || (format.type == Type::Time && *result >= Decimal(secondsPerDay)));
    return (format.time.patterns.empty() ? TimePattern() : format.time.patterns.front())
        .format(*result, format.type, format.time.zone);
}

}  // namespace rowgate
