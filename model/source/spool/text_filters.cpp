#include "model/source/spool/text_filters.h"

#include <iconv.h>
#include <simdjson.h>

#include <array>

#include "model/base/text.h"
#include "model/source/spool/inflater.h"

namespace rowgate {
namespace {

using namespace std::string_view_literals;

/// Enough for a reader of the text to take its own sample.
constexpr std::uint64_t textSampleSize = std::uint64_t{2} << 20U;
constexpr std::size_t chunkSize = std::size_t{256} << 10U;

// UTF-32LE's mark starts with UTF-16LE's.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> byteOrderMarks{{
    {byteOrderMark, utf8},
    {"\xFF\xFE\0\0"sv, "UTF-32LE"},
    {"\0\0\xFE\xFF"sv, "UTF-32BE"},
    {"\xFF\xFE", "UTF-16LE"},
    {"\xFE\xFF", "UTF-16BE"},
}};

Message getEncodingMessage(std::string_view encoding) {
    return Message::tr(
               "This line is not %1 text. Name the file's encoding with read.encoding or --encoding, such as "
               "windows-1252, or save it again as CSV UTF-8.")
        .arg(encoding);
}

}  // namespace

std::string detectEncoding(std::string_view prefix, const std::string& declared) {
    for (const auto& [mark, encoding] : byteOrderMarks) {
        if (prefix.starts_with(mark)) return std::string(encoding);
    }
    const std::string key = toNameKey(declared);
    return key.empty() || key == "utf-8" || key == "utf8" ? std::string(utf8) : declared;
}

void copyPipe(const ReadContext& context) {
    for (std::string chunk; !(chunk = context.input.read(0, chunkSize)).empty(); context.progress.advance())
        context.output->append(chunk);
}

void gunzip(const ReadContext& context) {
    // No real table compresses this well.
    constexpr std::uint64_t maxRatio = 500;
    constexpr std::uint64_t maxUncheckedSize = std::uint64_t{256} << 20U;
    context.progress.beginStage(Progress::Stage::Reading, context.input.size());
    std::uint64_t compressedSize = 0;
    Inflater inflater(Inflater::Wrapping::Gzip, [&](std::span<char> buffer) {
        const std::size_t count = context.input.read(compressedSize, buffer);
        compressedSize += count;
        context.progress.advance(count);
        return count;
    });
    RawVector<char> buffer(chunkSize);
    for (std::uint64_t inflatedSize = 0; !context.isSampleFull(textSampleSize);) {
        const std::optional<std::size_t> count = inflater.read(buffer);
        if (!count) context.fail(Message::tr("The gzip file is damaged or truncated. Ask for it again."));
        if (*count == 0) return;
        inflatedSize += *count;
        if (inflatedSize > std::max(maxUncheckedSize, compressedSize * maxRatio)) {
            context.fail(Message::tr("The gzip file decompresses to more than the limit of %1 times its size. If you "
                                     "trust it, decompress it yourself.")
                             .arg(maxRatio));
        }
        context.output->append({buffer.data(), *count});
    }
}

void decodeToUtf8(const ReadContext& context, const std::string& encoding) {
    // A slash would ask iconv to drop or replace what it cannot decode.
    iconv_t handle = iconv_open(utf8.data(), !encoding.contains('/') ? encoding.c_str() : "?");
    if (reinterpret_cast<std::intptr_t>(handle) == -1) {
        throw ErrorListException(
            {.text = Message::tr("%1 is not a known encoding. Use a name such as windows-1252 or utf-16le.")
                         .arg(quote(encoding)),
             .file = context.path.string(),
             .cause = Error::Cause::Encoding});
    }
    const std::unique_ptr<void, int (*)(iconv_t)> closer(handle, iconv_close);
    context.progress.beginStage(Progress::Stage::Reading, context.input.size());
    std::string decoded(chunkSize * 4, '\0');
    for (std::uint64_t offset = 0; !context.isSampleFull(textSampleSize);) {
        std::string chunk = context.input.read(offset, chunkSize);
        char* in = chunk.empty() ? nullptr : chunk.data();  // Null input flushes a buffered character.
        char* out = decoded.data();
        std::size_t inLeft = chunk.size();
        std::size_t outLeft = decoded.size();
        iconv(handle, &in, &inLeft, &out, &outLeft);
        context.output->append({decoded.data(), out});
        if (chunk.empty()) return;
        if (inLeft == chunk.size())
            throwAtOffset(context.path, *context.output, context.output->size(), getEncodingMessage(encoding),
                          Error::Cause::Encoding);
        offset += chunk.size() - inLeft;
        context.progress.advance(chunk.size() - inLeft);
    }
}

void checkUtf8(const Path& path, const File& file, std::string_view text, std::uint64_t offset) {
    if (simdjson::validate_utf8(text)) return;
    for (;;) {
        const std::size_t length = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
        if (!simdjson::validate_utf8(text.substr(0, length)))
            throwAtOffset(path, file, offset, getEncodingMessage(utf8), Error::Cause::Encoding);
        offset += length;
        text.remove_prefix(length);
    }
}

void throwAtOffset(const Path& path, const File& file, std::uint64_t offset, Message text, Error::Cause cause) {
    std::size_t line = 1;
    char previous = 0;
    for (std::uint64_t chunkOffset = 0; chunkOffset < offset; chunkOffset += chunkSize) {
        for (const char byte : file.read(chunkOffset, std::min<std::uint64_t>(chunkSize, offset - chunkOffset))) {
            if (byte == '\r' || (byte == '\n' && previous != '\r')) ++line;
            previous = byte;
        }
    }
    throw ErrorListException({.text = std::move(text), .file = path.string(), .line = line, .cause = cause});
}

}  // namespace rowgate
