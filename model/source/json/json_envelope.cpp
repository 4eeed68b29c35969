#include "model/source/json/json_envelope.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/source/block.h"
#include "model/source/header_search.h"
#include "model/source/json/json_object.h"
#include "model/source/source.h"

namespace rowgate {
namespace {

/// An array of objects that no other array contains.
struct RecordArray {
    std::string key;  // The dotted path, such as `a.b`.
    std::uint64_t offset;
    std::vector<std::string> columnNames{};  // The keys of its first object.
    bool isEmpty = false;
};

/// Tracks brackets without parsing values, so the file size is unlimited.
class EnvelopeScanner {
public:
    /// False as soon as the file is known not to be one object.
    bool scan(std::string_view text, std::uint64_t offset) {
        for (const char byte : text) {
            if (isInString_) {
                scanStringByte(byte);
            } else if (!isJsonSpace(byte) && !scanToken(byte, offset)) {
                return false;
            }
            ++offset;
        }
        return true;
    }

    [[nodiscard]] bool isClosed() const { return isClosed_; }

    std::vector<RecordArray> arrays;
    std::vector<std::string> outerNames;  // The keys outside any array.

private:
    static constexpr std::size_t maxKeySize = 1024;

    void scanStringByte(char byte) {
        isInString_ = byte != '"' || isEscaped_;
        isEscaped_ = byte == '\\' && !isEscaped_;
        if (isInString_ && (arrayDepth_ == 0 || isInFirstRecord_) && string_.size() < maxKeySize) string_ += byte;
    }

    bool scanToken(char byte, std::uint64_t offset) {
        if (isClosed_ || (path_.empty() && byte != '{') || path_.size() > maxJsonDepth) return false;
        if (byte == '"') {
            isInString_ = true;
            string_.clear();
        } else if (arrayDepth_ > 0) {
            scanArrayToken(byte);
        } else if (byte == ':') {
            path_.back() = string_;
            if (outerNames.size() < maxColumns) outerNames.push_back(join(path_, "."));
        } else if (byte == '{') {
            path_.emplace_back();
        } else if (byte == '}') {
            path_.pop_back();
            isClosed_ = path_.empty();
        } else if (byte == '[') {
            arrayDepth_ = 1;
            arrayOffset_ = offset;
        }
        previous_ = byte;
        return true;
    }

    void scanArrayToken(char byte) {
        if (byte == '{' && arrayDepth_ == 1 && previous_ == '[' && arrays.size() < maxColumns) {
            arrays.push_back({join(path_, "."), arrayOffset_});
            isInFirstRecord_ = true;
        }
        if (byte == ']' && arrayDepth_ == 1 && previous_ == '[' && arrays.size() < maxColumns)
            arrays.push_back({.key = join(path_, "."), .offset = arrayOffset_, .isEmpty = true});
        if (byte == ':' && isInFirstRecord_ && arrayDepth_ == 2) arrays.back().columnNames.push_back(string_);
        if (byte == '{' || byte == '[') ++arrayDepth_;
        if ((byte == '}' || byte == ']') && --arrayDepth_ <= 1) isInFirstRecord_ = false;
    }

    std::vector<std::string> path_;
    std::string string_;
    std::size_t arrayDepth_ = 0;  // Bracket depth, counted from the outermost array.
    std::uint64_t arrayOffset_ = 0;
    char previous_ = 0;
    bool isInString_ = false;
    bool isEscaped_ = false;
    bool isInFirstRecord_ = false;
    bool isClosed_ = false;
};

}  // namespace

std::optional<std::uint64_t> findEnvelopedArray(const ReadContext& context, TableSchema& schema) {
    constexpr std::size_t readSize = std::size_t{64} << 10U;
    EnvelopeScanner scanner;
    const std::uint64_t size =
        context.isSample ? std::min<std::uint64_t>(context.input.size(), 16 * readSize) : context.input.size();
    for (std::uint64_t offset = context.input.read(0, 3) == byteOrderMark ? 3 : 0; offset < size; offset += readSize) {
        if (!scanner.scan(context.input.read(offset, readSize), offset)) return {};
        context.progress.advance();
    }
    // An empty array matters only if it is requested or has a conventional key for records.
    std::vector<std::string> otherKeys;
    std::erase_if(scanner.arrays, [&](const RecordArray& array) {
        if (!array.isEmpty || array.key == context.options.sheet) return false;
        if (std::ranges::contains(std::array{"data", "items", "records", "results", "rows"}, toNameKey(array.key)))
            otherKeys.push_back(array.key);
        return true;
    });
    if ((!scanner.isClosed() && !context.isSample) || scanner.arrays.empty()) return {};

    const std::vector<std::vector<std::string>> expectedKeys = getExpectedKeys(context.options);
    std::vector<std::size_t> nameCounts;
    std::vector<std::string> keys;
    for (const RecordArray& array : scanner.arrays) {
        keys.push_back(array.key);
        nameCounts.push_back(countExpectedNames(array.columnNames, expectedKeys));
    }
    const auto best = std::ranges::max_element(nameCounts);
    const bool isExplicit = !context.options.sheet.empty();
    // JSON Lines may have a single record, which may have an array of its own.
    const std::size_t outerCount = countExpectedNames(scanner.outerNames, expectedKeys);
    const std::string fileName = toNameKey(context.path.filename().string());
    if (!isExplicit && (outerCount > *best || fileName.contains(".jsonl") || fileName.contains(".ndjson"))) return {};

    const std::size_t selected = isExplicit || std::ranges::count(nameCounts, *best) > 1
                                     ? context.findSheetIndex(keys)
                                     : static_cast<std::size_t>(best - nameCounts.begin());
    schema.sheets = keys;
    schema.sheet = keys[selected];
    schema.notices.push_back({Message::tr("The records under the key %1 were read.").arg(quote(schema.sheet))});
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (index != selected && nameCounts[index] * 2 >= nameCounts[selected]) otherKeys.push_back(keys[index]);
    }
    if (outerCount > 0 && outerCount == *best) otherKeys.push_back(Message::tr("the outer object").toString());
    if (!isExplicit && !otherKeys.empty()) {
        schema.notices.push_back({Message::tr("Only the records under %1 were checked, but the table may also be in: "
                                              "%2. Set read.sheet to the correct key.")
                                      .arg(quote(schema.sheet))
                                      .arg(formatList(otherKeys)),
                                  true,
                                  {{Message::tr("It is intended"), "sheet", schema.sheet}}});
    }
    return scanner.arrays[selected].offset;
}

}  // namespace rowgate
