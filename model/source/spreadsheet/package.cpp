#include "model/source/spreadsheet/package.h"

#include <re2/re2.h>
#include <zip.h>

#include "model/base/parallel.h"
#include "model/source/block.h"

namespace rowgate {
namespace {

constexpr std::size_t inflateBufferSize = std::size_t{128} << 10U;
constexpr std::uint64_t maxDocumentSize = std::uint64_t{64} << 20U;
// Keeps whitespace-only cell text. Entities that a document declares are never expanded.
constexpr unsigned parseOptions = pugi::parse_cdata | pugi::parse_escapes | pugi::parse_eol |
                                  pugi::parse_ws_pcdata_single | pugi::parse_fragment | pugi::parse_embed_pcdata;

/// Splits the content of one XML element into chunks of complete items.
class XmlSplitter {
public:
    XmlSplitter(const Package& package, Package::Part& part, const std::string& list, const std::string& item)
        : package_(package), part_(part) {
        const RE2 startTag("<((?:[\\w.-]+:)?)" + list + "(?:\\s[^>]*?)?(/?)>", RE2::Latin1);
        std::string prefix;
        std::string selfClosed;
        for (;;) {
            const bool hasMore = part.appendTo(rest_, std::max(inflateBufferSize, rest_.size()));
            re2::StringPiece unread(rest_.data(), rest_.size());
            if (RE2::FindAndConsume(&unread, startTag, &prefix, &selfClosed)) {
                rest_.erase(rest_.begin(), rest_.end() - static_cast<std::ptrdiff_t>(unread.size()));
                break;
            }
            if (!hasMore || rest_.size() > maxRowBytes) package.throwCorrupt();
        }
        itemStart_ = "<" + prefix + item;
        listEnd_ = "</" + prefix + list;
        if (!selfClosed.empty()) finish();
    }

    bool readChunk(RawVector<char>& chunk) {
        if (isFinished_) return false;
        chunk.assign(rest_.begin(), rest_.end());
        for (;;) {
            const bool hasMore = part_.appendTo(chunk, std::max(inflateBufferSize, chunk.size()));
            const std::string_view text(chunk.data(), chunk.size());
            const std::size_t lastItem = findLastItem(text);
            const std::size_t end = text.find(listEnd_, lastItem);
            if (end != std::string_view::npos) {
                rest_.assign(chunk.begin() + static_cast<std::ptrdiff_t>(end), chunk.end());
                chunk.resize(end);
                finish();
                return true;
            }
            if (!hasMore || chunk.size() > maxRowBytes) package_.throwCorrupt();
            if (lastItem == 0) continue;
            rest_.assign(chunk.begin() + static_cast<std::ptrdiff_t>(lastItem), chunk.end());
            chunk.resize(lastItem);
            return true;
        }
    }

    /// The text after the list, once `readChunk` has returned false.
    [[nodiscard]] std::string getTail() const { return {rest_.begin(), rest_.end()}; }

private:
    [[nodiscard]] std::size_t findLastItem(std::string_view text) const {
        for (std::size_t offset = text.size();
             offset > 0 && (offset = text.rfind(itemStart_, offset - 1)) != std::string_view::npos;) {
            if (text.substr(offset + itemStart_.size(), 1).find_first_of(" \t\r\n/>") == 0) return offset;
        }
        return 0;
    }

    /// Reads to the end of the part, to verify its checksum.
    void finish() {
        isFinished_ = true;
        while (part_.appendTo(rest_, inflateBufferSize))
            rest_.resize(std::min<std::size_t>(rest_.size(), 4 * maxDocumentSize));
    }

    const Package& package_;
    Package::Part& part_;
    RawVector<char> rest_;
    std::string itemStart_;
    std::string listEnd_;
    bool isFinished_ = false;
};

}  // namespace

Package::Part::Part(const Package& package, const std::string& name, std::uint64_t limit)
    : package_(package), file_(nullptr, zip_fclose) {
    zip_stat_t info;
    if (zip_stat(package.archive_.get(), name.c_str(), ZIP_FL_NOCASE, &info) != 0) package.throwCorrupt();
    size_ = info.size;
    checksum_ = info.crc;
    if (size_ > limit) {
        package.context_.fail(
            Message::tr("The uncompressed workbook part %1 is larger than the limit of %2 MB. Save the sheet as CSV.")
                .arg(name)
                .arg(limit >> 20U));
    }
    // ISA-L inflates several times as fast as libzip's zlib.
    const bool deflated = info.comp_method == ZIP_CM_DEFLATE;
    file_.reset(zip_fopen_index(package.archive_.get(), info.index, deflated ? ZIP_FL_COMPRESSED : 0));
    if (!file_) package.throwCorrupt();
    if (deflated)
        inflater_.emplace(Inflater::Wrapping::None, [this](std::span<char> buffer) { return readStored(buffer); });
}

std::size_t Package::Part::readStored(std::span<char> buffer) {
    const zip_int64_t count = zip_fread(file_.get(), buffer.data(), buffer.size());
    if (count < 0) package_.throwCorrupt();
    return static_cast<std::size_t>(count);
}

bool Package::Part::appendTo(RawVector<char>& text, std::size_t maxSize) {
    const std::size_t previousSize = text.size();
    const bool isFirst = readSize_ == 0;
    const bool hasMore = appendBytes(text, maxSize);
    const QByteArrayView bytes =
        QByteArrayView(text.data(), std::ssize(text)).sliced(static_cast<qsizetype>(previousSize));
    if (const auto encoding = isFirst ? QStringConverter::encodingForData(bytes, u'<') : std::nullopt;
        encoding && encoding != QStringConverter::Utf8)
        utf16Decoder_.emplace(*encoding);
    if (utf16Decoder_) {
        const QByteArray utf8 = utf8Encoder_(QString((*utf16Decoder_)(bytes)));
        text.resize(previousSize);
        text.append_range(utf8);
    }
    return hasMore;
}

bool Package::Part::appendBytes(RawVector<char>& bytes, std::size_t maxSize) {
    const std::size_t previousSize = bytes.size();
    maxSize = std::min<std::uint64_t>(maxSize, size_ - readSize_ + 1);
    bytes.resize(previousSize + maxSize);
    const std::span<char> buffer(bytes.data() + previousSize, maxSize);
    const std::optional<std::size_t> count = inflater_ ? inflater_->read(buffer) : readStored(buffer);
    readSize_ += count.value_or(0);
    if (!count || readSize_ > size_ ||
        (*count == 0 && (readSize_ != size_ || (inflater_ && inflater_->getChecksum() != checksum_))))
        package_.throwCorrupt();
    bytes.resize(previousSize + *count);
    package_.context_.progress.advance(*count);
    return *count > 0;
}

Package::Package(const ReadContext& context) : context_(context), archive_(nullptr, zip_discard) {
    std::FILE* stream = context.input.openStream();
    zip_source_t* source = stream == nullptr ? nullptr : zip_source_filep_create(stream, 0, -1, nullptr);
    if (source != nullptr) archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (archive_) return;
    zip_source_free(source);
    throwCorrupt();
}

bool Package::hasPart(const std::string& name) const {
    return zip_name_locate(archive_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

pugi::xml_document Package::readDocument(const std::string& name) const {
    pugi::xml_document document;
    if (!hasPart(name)) return document;
    Part part(*this, name, maxDocumentSize);
    RawVector<char> text;
    while (part.appendTo(text, inflateBufferSize)) {
    }
    if (!document.load_buffer(text.data(), text.size())) throwCorrupt();
    return document;
}

pugi::xml_document Package::parseItems(RawVector<char>& chunk) const {
    pugi::xml_document document;
    chunk.push_back('\0');  // The in-place parser overwrites the last byte.
    if (!document.load_buffer_inplace(chunk.data(), chunk.size(), parseOptions, pugi::encoding_utf8)) throwCorrupt();
    return document;
}

void Package::peekItems(Part& part, const std::string& list, const std::string& item,
                        const std::function<void(pugi::xml_node)>& process) const {
    RawVector<char> chunk;
    if (XmlSplitter(*this, part, list, item).readChunk(chunk)) process(parseItems(chunk));
}

std::string Package::streamItems(Part& part, const std::string& list, const std::string& item, std::size_t threads,
                                 const std::function<void(std::size_t, pugi::xml_node)>& process,
                                 const std::function<void(std::size_t)>& deliver) const {
    XmlSplitter splitter(*this, part, list, item);
    std::vector<RawVector<char>> chunks(threads);
    const auto parse = [&](std::size_t worker) { process(worker, parseItems(chunks[worker])); };
    constexpr std::size_t maxSampleChunks = 16;
    std::size_t chunkCount = 0;
    const auto readChunk = [&](std::size_t worker) {
        return (!context_.isSample || ++chunkCount <= maxSampleChunks) && splitter.readChunk(chunks[worker]);
    };
    runPipeline(part.getSize() > inflateBufferSize ? threads : 1, {readChunk, parse, deliver});
    return splitter.getTail();
}

void Package::throwCorrupt() const {
    context_.fail(Message::tr(
        "The workbook is damaged or incomplete. Ask for it again, or open it in a spreadsheet and save it as .xlsx."));
}

}  // namespace rowgate
