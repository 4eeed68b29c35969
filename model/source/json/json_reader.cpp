#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <utility>

#include "model/base/parallel.h"
#include "model/base/text.h"
#include "model/source/block.h"
#include "model/source/json/json_envelope.h"
#include "model/source/json/json_object.h"
#include "model/source/table_reader.h"

namespace rowgate {
namespace {

constexpr std::size_t jsonChunkSize = std::size_t{256} << 10U;
constexpr std::string_view spaces = " \t\r\n";
constexpr std::size_t npos = std::string_view::npos;

/// Complete lines of the file, or complete items of its array.
struct JsonChunk {
    RawVector<char> text;
    std::uint64_t offset = 0;
    std::vector<std::size_t> ends;  // The end of each row; the next starts one byte later.
};

class ChunkSplitter {
public:
    ChunkSplitter(const ReadContext& context, std::optional<std::uint64_t> envelopedArray)
        : context_(context), size_(context.input.size()), isEnveloped_(envelopedArray.has_value()) {
        const std::string prefix = context.input.read(0, jsonChunkSize);
        offset_ = prefix.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
        const std::size_t first = prefix.find_first_not_of(spaces, offset_);
        isArray_ = isEnveloped_ || (first != npos && prefix[first] == '[');
        if (isArray_) offset_ = envelopedArray.value_or(first) + 1;
        if (!prefix.contains('\n') && prefix.contains('\r')) lineEnd_ = '\r';
    }

    bool readChunk(JsonChunk& chunk) {
        if (offset_ >= size_ && (!isArray_ || isClosed_)) return false;
        chunk.offset = offset_;
        chunk.ends.clear();
        for (std::size_t requested = jsonChunkSize; chunk.ends.empty(); requested *= 2) {
            if (requested > maxRowBytes) throwAtOffset(context_.path, context_.input, offset_, getRowLimitMessage());
            chunk.text.resize(requested + jsonPadding);
            const std::string_view text(chunk.text.data(),
                                        context_.input.read(offset_, {chunk.text.data(), requested}));
            isArray_ ? findItems(text, chunk.ends) : findLines(text, chunk.ends);
            if (text.size() == requested || isClosed_) continue;
            if (isArray_)
                context_.fail(Message::tr(
                    "The JSON array is never closed, so the file is truncated or damaged. Ask for it again."));
            if (!text.ends_with(lineEnd_)) chunk.ends.push_back(text.size());
        }
        offset_ += chunk.ends.back() + 1;
        context_.progress.advance(chunk.ends.back() + 1);
        if (isClosed_ && isEnveloped_) offset_ = size_;
        if (isClosed_) checkNothingFollows();
        return true;
    }

private:
    void findLines(std::string_view text, std::vector<std::size_t>& ends) const {
        for (std::size_t offset = text.find(lineEnd_); offset != npos; offset = text.find(lineEnd_, offset + 1))
            ends.push_back(offset);
    }

    void findItems(std::string_view text, std::vector<std::size_t>& ends) {
        std::size_t depth = 0;
        for (std::size_t offset = 0; offset < text.size() && !isClosed_; ++offset) {
            const char byte = text[offset];
            if (byte == '"') {
                for (++offset; offset < text.size() && text[offset] != '"'; ++offset)
                    offset += text[offset] == '\\' ? 1 : 0;
            } else if (byte == '{' || byte == '[') {
                ++depth;
            } else if (depth > 0) {
                depth -= byte == '}' || byte == ']' ? 1 : 0;
            } else if (byte == ',' || byte == ']') {
                ends.push_back(offset);
                isClosed_ = byte == ']';
            }
        }
    }

    void checkNothingFollows() {
        for (; offset_ < size_; offset_ += jsonChunkSize) {
            const std::size_t extraOffset = context_.input.read(offset_, jsonChunkSize).find_first_not_of(spaces);
            if (extraOffset == npos) continue;
            throwAtOffset(
                context_.path, context_.input, offset_ + extraOffset,
                Message::tr(
                    "There is text after the JSON array. A table is one array of objects, or an object on each line."));
        }
    }

    const ReadContext& context_;
    std::uint64_t size_;
    bool isEnveloped_;
    std::uint64_t offset_ = 0;
    char lineEnd_ = '\n';
    bool isArray_ = false;
    bool isClosed_ = false;
};

/// Keys in order of first occurrence.
struct KeyIndex {
    std::vector<std::string> names;
    std::map<std::string, std::size_t, std::less<>> positions;

    void add(std::string_view name) {
        positions.emplace(name, names.size());
        names.emplace_back(name);
    }
};

/// Converts chunks, with its own copy of the keys. Owned by one worker.
class ChunkReader {
public:
    explicit ChunkReader(const ReadContext& context) : context_(context), writer_(context) {}

    /// Stops at an unknown key, whose position depends on the preceding chunks.
    void tryConvert() {
        checkUtf8(context_.path, context_.input, {chunk.text.data(), chunk.ends.back()}, chunk.offset);
        isConverted_ = convertChunk(false);
    }

    /// Called in source order. Finishes the chunk and synchronizes the keys with `allKeys`.
    void deliver(KeyIndex& allKeys) {
        while (keys_.names.size() < allKeys.names.size()) keys_.add(allKeys.names[keys_.names.size()]);
        if (!isConverted_) convertChunk(true);
        while (allKeys.names.size() < keys_.names.size()) allKeys.add(keys_.names[allKeys.names.size()]);
        context_.output->append(writer_.getText());
        constexpr std::uint64_t maxExpansion = 50;
        constexpr std::uint64_t maxUncheckedSize = std::uint64_t{128} << 20U;
        if (context_.output->size() > std::max(maxUncheckedSize, maxExpansion * (chunk.offset + chunk.text.size()))) {
            context_.fail(Message::tr("The rows share so few of their %1 keys that the table would be over %2 times "
                                      "the size of the file, which is the limit. Are the keys themselves data?")
                              .arg(allKeys.names.size())
                              .arg(maxExpansion));
        }
    }

    JsonChunk chunk;

private:
    bool convertChunk(bool mayAddKeys) {
        writer_.clear();
        bool isMapped = false;
        for (std::size_t begin = 0; const std::size_t end : chunk.ends) {
            const std::string_view row(chunk.text.data() + begin, end - begin);
            const std::uint64_t offset = chunk.offset + std::exchange(begin, end + 1);
            if (row.find_first_not_of(spaces) == npos) {
                writer_.writeBlankLine();
                continue;
            }
            const ObjectReader::Status status = objects_.read(row);
            if (status == ObjectReader::Status::TooDeep) {
                throwAtOffset(context_.path, context_.input, offset,
                              Message::tr("The JSON is nested deeper than the limit of %1 levels.").arg(maxJsonDepth));
            }
            if (status != ObjectReader::Status::SameKeys || !isMapped) {
                if (status != ObjectReader::Status::Invalid && !mapCells(mayAddKeys)) return false;
                isMapped = status != ObjectReader::Status::Invalid &&
                           std::ranges::adjacent_find(mapped_, {}, &MappedCell::first) == mapped_.end();
            }
            if (isMapped) {
                for (const auto& [position, cell] : mapped_) writer_.writeCell(position, cell->stored, cell->text);
            } else {
                writer_.writeCell(0, SourceCellType::Malformed, trimWhitespace(row));
            }
            writer_.endRow();
        }
        return true;
    }

    bool mapCells(bool mayAddKeys) {
        mapped_.clear();
        std::size_t position = 0;
        bool inOrder = true;
        for (const ObjectReader::Cell& cell : objects_.getCells()) {
            // Keys nearly always have the same order as in the previous row.
            if (position >= keys_.names.size() || keys_.names[position] != cell.key) {
                const auto entry = keys_.positions.find(cell.key);
                position = entry == keys_.positions.end() ? keys_.names.size() : entry->second;
                if (position >= maxColumns) context_.fail(getColumnLimitMessage());
                if (position == keys_.names.size() && !mayAddKeys) return false;
                if (position == keys_.names.size()) keys_.add(cell.key);
                inOrder = false;
            }
            mapped_.emplace_back(position++, &cell);
        }
        if (!inOrder) std::ranges::sort(mapped_);
        return true;
    }

    using MappedCell = std::pair<std::size_t, const ObjectReader::Cell*>;

    const ReadContext& context_;
    ObjectReader objects_;
    SpoolWriter writer_;
    KeyIndex keys_;
    std::vector<MappedCell> mapped_;
    bool isConverted_ = false;
};

TableSchema readJson(const ReadContext& context) {
    context.progress.beginStage(Progress::Stage::Reading, context.input.size());
    TableSchema schema{"json"};
    ChunkSplitter splitter(context, findEnvelopedArray(context, schema));
    std::vector<ChunkReader> readers;
    while (readers.size() < std::clamp<std::uint64_t>(context.input.size() / jsonChunkSize, 1, getProcessorCount()))
        readers.emplace_back(context);
    KeyIndex keys;
    runPipeline(readers.size(), {[&](std::size_t worker) {
                                     return !context.isSampleFull() && splitter.readChunk(readers[worker].chunk);
                                 },
                                 [&](std::size_t worker) { readers[worker].tryConvert(); },
                                 [&](std::size_t worker) { readers[worker].deliver(keys); }});
    if (keys.names.empty())
        context.fail(
            Message::tr("No row of this file is a JSON object with keys. A table is one array of objects, or an object "
                        "on each line."));
    schema.width = keys.names.size();
    schema.headers = std::move(keys.names);
    return schema;
}

bool isJsonSource(const SourceProbe& probe) {
    // Detected by extension or, as for a pipe, by a prefix that no delimited table has.
    static const RE2 name(R"((?i)\.(json|jsonl|ndjson)(\.gz)?$)", RE2::Latin1);
    static const RE2 start(R"(^(\xEF\xBB\xBF)?\s*(\[\s*)?\{\s*"[^"]*"\s*:)", RE2::Latin1);
    return RE2::PartialMatch(probe.path.string(), name) || RE2::PartialMatch(probe.firstBytes, start);
}

}  // namespace

TableReader createJsonReader() {
    return {.extensions = {".json", ".jsonl", ".ndjson"}, .accepts = isJsonSource, .read = readJson, .isText = true};
}

}  // namespace rowgate
