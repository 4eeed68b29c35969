#pragma once

#include "model/source/spool/read_context.h"

namespace rowgate {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view utf8 = "UTF-8";

// Each filter reads `context.input` and writes `context.output`.
void copyPipe(const ReadContext& context);
void gunzip(const ReadContext& context);
void decodeToUtf8(const ReadContext& context, const std::string& encoding);

/// The encoding that the byte-order mark in `prefix` names, or else `declared`, or else UTF-8.
std::string detectEncoding(std::string_view prefix, const std::string& declared);

/// Throws an error for `path`, with the number of the line of `file` that contains `offset`.
[[noreturn]] void throwAtOffset(const Path& path, const File& file, std::uint64_t offset, Message text,
                                Error::Cause cause = Error::Cause::Other);

/// Calls `throwAtOffset` unless `text`, which was read at `offset`, is UTF-8.
void checkUtf8(const Path& path, const File& file, std::string_view text, std::uint64_t offset);

}  // namespace rowgate
