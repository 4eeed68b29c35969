#pragma once

#include <pugixml.hpp>

#include <QStringDecoder>
#include <functional>

#include "model/source/spool/inflater.h"
#include "model/source/spool/read_context.h"

struct zip;
struct zip_file;

namespace rowgate {

/// A workbook's zip archive of XML parts. Not thread-safe.
class Package {
public:
    /// A sequential reader of one part.
    class Part {
    public:
        /// Throws if the part `name` is missing or larger than `limit` bytes.
        Part(const Package& package, const std::string& name, std::uint64_t limit);

        [[nodiscard]] std::uint64_t getSize() const { return size_; }

        /// Appends up to `maxSize` bytes, converting UTF-16 to UTF-8. Returns false at the end, once it is verified.
        bool appendTo(RawVector<char>& text, std::size_t maxSize);

    private:
        bool appendBytes(RawVector<char>& bytes, std::size_t maxSize);
        std::size_t readStored(std::span<char> buffer);

        const Package& package_;
        std::unique_ptr<zip_file, int (*)(zip_file*)> file_;
        std::optional<Inflater> inflater_;
        std::optional<QStringDecoder> utf16Decoder_;
        QStringEncoder utf8Encoder_{QStringConverter::Utf8};
        std::uint64_t size_ = 0;
        std::uint64_t readSize_ = 0;
        std::uint32_t checksum_ = 0;
    };

    explicit Package(const ReadContext& context);

    [[nodiscard]] bool hasPart(const std::string& name) const;

    /// Parses a small part in memory. Returns an empty document if it is missing.
    [[nodiscard]] pugi::xml_document readDocument(const std::string& name) const;

    /// Streams the `item` children of the element `list` in chunks. Calls `process` on `threads` threads, then
    /// `deliver` in source order. Returns the text after the list.
    std::string streamItems(Part& part, const std::string& list, const std::string& item, std::size_t threads,
                            const std::function<void(std::size_t worker, pugi::xml_node items)>& process,
                            const std::function<void(std::size_t worker)>& deliver) const;

    /// Calls `process` with the first chunk of items only.
    void peekItems(Part& part, const std::string& list, const std::string& item,
                   const std::function<void(pugi::xml_node items)>& process) const;

    [[noreturn]] void throwCorrupt() const;

private:
    [[nodiscard]] pugi::xml_document parseItems(RawVector<char>& chunk) const;

    const ReadContext& context_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

/// Ignores a namespace prefix in `name`.
inline bool hasLocalName(const char* name, std::string_view localName) {
    const char* start = name;
    for (; *name != '\0'; ++name) start = *name == ':' ? name + 1 : start;
    return std::string_view(start, name) == localName;
}

inline pugi::xml_node findChild(pugi::xml_node parent, std::string_view localName) {
    return parent.find_child([&](pugi::xml_node child) { return hasLocalName(child.name(), localName); });
}

}  // namespace rowgate
