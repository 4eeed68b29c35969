#include "model/suite/yaml_write.h"

#include <absl/strings/str_replace.h>
#include <re2/re2.h>

#include <algorithm>
#include <format>
#include <optional>

#include "model/base/error.h"
#include "model/base/text.h"

namespace rowgate {
namespace {

using YamlNodeKind = YamlNode::Kind;

constexpr std::size_t maxYamlLineLength = 120;

std::string formatScalar(const std::string& text, bool inFlow) {
    static const RE2 needsEscapes(R"([\x00-\x1F\x7F-\x9F\x{2028}\x{2029}\x{FEFF}\x{FFFE}\x{FFFF}])");
    static const RE2 needsQuotes(R"(^$|^[ ?:,\[\]{}#&*!|>'"%@`]|^-($|[^0-9])|[ :]$|: | #)");
    if (RE2::PartialMatch(text, needsEscapes)) {
        std::string result = "\"";
        for (std::string_view rest = text; !rest.empty();) {
            const std::string character(rest.substr(0, getCharacterOffset(rest, 1)));
            rest.remove_prefix(character.size());
            unsigned code =
                static_cast<unsigned char>(character[0]) & (character.size() == 1 ? 0x7FU : 0x7FU >> character.size());
            for (const char byte : character.substr(1)) code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
            const bool escaped = code == '"' || code == '\\' || RE2::PartialMatch(character, needsEscapes);
            result += code == '\n'   ? "\\n"
                      : code == '\t' ? "\\t"
                      : escaped      ? std::format("\\u{:04X}", code)
                                     : character;
        }
        return result + '"';
    }
    if (!RE2::PartialMatch(text, needsQuotes) && (!inFlow || text.find_first_of(",[]{}:?") == std::string::npos))
        return text;
    if (text.contains('\'') && text.find_first_of("\"\\") == std::string::npos) return '"' + text + '"';
    return "'" + absl::StrReplaceAll(text, {{"'", "''"}}) + "'";
}

std::string formatFlow(const YamlNode& node, bool inFlow);

std::string formatFlowEntry(const YamlNode& item, YamlNodeKind parent) {
    return (parent == YamlNodeKind::Map ? formatScalar(item.key, true) + ": " : "") + formatFlow(item, true);
}

std::string formatFlow(const YamlNode& node, bool inFlow) {
    if (node.kind == YamlNodeKind::Scalar) return formatScalar(node.text, inFlow);
    std::vector<std::string> parts;
    for (const YamlNode& item : node.items) parts.push_back(formatFlowEntry(item, node.kind));
    return node.kind == YamlNodeKind::Map ? "{" + join(parts) + "}" : "[" + join(parts) + "]";
}

/// Lists of maps, such as `tests`, are written with one item per line.
bool needsBlockStyle(const YamlNode& node) {
    return std::ranges::any_of(node.items, [&](const YamlNode& item) {
        return (node.kind == YamlNodeKind::List && item.kind == YamlNodeKind::Map) || needsBlockStyle(item);
    });
}

std::string formatBlockEntry(const YamlNode& item, YamlNodeKind parent, std::size_t indent);

std::string formatBlock(const YamlNode& node, std::size_t indent) {
    std::vector<std::string> lines;
    for (const YamlNode& item : node.items) lines.push_back(formatBlockEntry(item, node.kind, indent));
    return join(lines, "\n" + std::string(indent, ' '));
}

std::string formatAfterKey(const YamlNode& value, std::size_t indent) {
    return needsBlockStyle(value) ? ":\n" + std::string(indent + 2, ' ') + formatBlock(value, indent + 2)
                                  : ": " + formatFlow(value, false);
}

std::string formatBlockEntry(const YamlNode& item, YamlNodeKind parent, std::size_t indent) {
    if (parent == YamlNodeKind::Map) return formatScalar(item.key, false) + formatAfterKey(item, indent);
    const std::string line = formatFlow(item, false);
    const std::string comment =
        item.comment.empty() ? "" : "# " + toPrintable(item.comment) + "\n" + std::string(indent, ' ');
    return comment + "- " +
           (item.kind == YamlNodeKind::Map && indent + line.size() > maxYamlLineLength ? formatBlock(item, indent + 2)
                                                                                       : line);
}

struct Splice {
    std::size_t begin;
    std::size_t end;
    std::string text;
};

/// Computes the `Splice` that resolves the first difference between a parsed text and a target tree.
class YamlDiffer {
public:
    explicit YamlDiffer(std::string_view text) : text_(text) {}

    /// `current` and `target` must be unequal collections of the same kind.
    [[nodiscard]] Splice diffCollection(const YamlNode& current, const YamlNode& target) const {
        const std::vector<YamlNode>& items = current.items;
        if (current.kind == YamlNodeKind::List) {
            const auto index = static_cast<std::size_t>(std::ranges::mismatch(items, target.items).in1 - items.begin());
            if (items.size() == target.items.size() && index + 1 < items.size() &&
                items[index] == target.items[index + 1] && items[index + 1] == target.items[index] &&
                !current.span.flow && startsLine(items[index]))
                return swapItems(items[index], items[index + 1]);
            if (items.size() == target.items.size()) return replaceItem(current, items[index], target.items[index]);
            return items.size() < target.items.size() ? insertItem(current, index, target.items[index])
                                                      : removeItem(current, index);
        }
        std::size_t after = 0;
        for (const YamlNode& item : target.items) {
            const YamlNode* existing = current.find(item.key);
            if (existing == nullptr) return insertItem(current, std::max<std::size_t>(after, 1), item);
            if (*existing != item) return replaceItem(current, *existing, item);
            after = static_cast<std::size_t>(existing - items.data()) + 1;
        }
        const auto extra =
            std::ranges::find_if(items, [&](const YamlNode& item) { return target.find(item.key) == nullptr; });
        return removeItem(current, static_cast<std::size_t>(extra - items.begin()));
    }

private:
    [[nodiscard]] std::size_t findLineBegin(std::size_t offset) const {
        const std::size_t begin = text_.substr(0, offset).rfind('\n') + 1;
        return begin == 0 && text_.starts_with("\xEF\xBB\xBF") ? 3 : begin;
    }
    [[nodiscard]] std::size_t findLineEnd(std::size_t offset) const {
        return std::min(text_.find_first_of("\r\n", offset), text_.size());
    }
    [[nodiscard]] std::size_t getIndent(const YamlNode& item) const {
        return item.span.entry - findLineBegin(item.span.entry);
    }

    [[nodiscard]] bool startsLine(const YamlNode& item) const {
        return text_.find_first_not_of(' ', findLineBegin(item.span.entry)) == item.span.entry;
    }

    /// Includes the comment lines directly above `item` that start at or after `minOffset`.
    [[nodiscard]] std::size_t findItemBegin(const YamlNode& item, std::size_t minOffset) const {
        std::size_t begin = findLineBegin(item.span.entry);
        while (begin > minOffset && findLineBegin(begin - 1) >= minOffset &&
               text_[text_.find_first_not_of(' ', findLineBegin(begin - 1))] == '#')
            begin = findLineBegin(begin - 1);
        return begin;
    }

    /// Swaps two adjacent list items together with their comments.
    [[nodiscard]] Splice swapItems(const YamlNode& first, const YamlNode& second) const {
        const std::size_t begin = findItemBegin(first, 3);
        const std::size_t firstEnd = findLineEnd(first.span.end);
        const std::size_t secondBegin = findItemBegin(second, firstEnd);
        const std::size_t end = findLineEnd(second.span.end);
        std::string text(text_.substr(secondBegin, end - secondBegin));
        text.append(text_.substr(firstEnd, secondBegin - firstEnd)).append(text_.substr(begin, firstEnd - begin));
        std::erase(text, '\r');
        return {begin, end, text};
    }

    [[nodiscard]] Splice replaceItem(const YamlNode& parent, const YamlNode& current, const YamlNode& target) const {
        const YamlNode::Span& span = current.span;
        const bool collection = current.kind != YamlNodeKind::Scalar && !span.alias;
        if (collection && !current.isBlank() && current.kind == target.kind) return diffCollection(current, target);
        const std::string anchor = span.anchor.empty() ? "" : "&" + span.anchor + " ";
        const bool reshaped = current.isBlank() || (collection && !span.flow);
        if (!reshaped || (parent.kind == YamlNodeKind::List && parent.span.flow))
            return {span.begin, span.end, anchor + formatFlow(target, parent.span.flow)};
        if (parent.kind == YamlNodeKind::List)
            return {span.entry, span.end, formatBlockEntry(target, YamlNodeKind::List, getIndent(current))};
        return {span.keyEnd, span.end,
                parent.span.flow ? ": " + formatFlow(target, true) : formatAfterKey(target, getIndent(current))};
    }

    [[nodiscard]] Splice insertItem(const YamlNode& parent, std::size_t index, const YamlNode& item) const {
        const std::size_t indent = getIndent(parent.items.front());
        const std::string entry =
            parent.span.flow ? formatFlowEntry(item, parent.kind) : formatBlockEntry(item, parent.kind, indent);
        const std::string separator = parent.span.flow ? ", " : "\n" + std::string(indent, ' ');
        if (index == 0) return {parent.items[0].span.entry, parent.items[0].span.entry, entry + separator};
        const std::size_t previousEnd = parent.items[index - 1].span.end;
        const std::size_t offset = parent.span.flow ? previousEnd : findLineEnd(previousEnd);
        return {offset, offset, separator + entry};
    }

    [[nodiscard]] Splice removeItem(const YamlNode& parent, std::size_t index) const {
        const YamlNode::Span& span = parent.items[index].span;
        if (parent.span.flow) {
            const std::size_t next = text_.find_first_not_of(' ', span.end);
            if (text_[next] == ',') return {span.entry, text_.find_first_not_of(' ', next + 1), ""};
            const std::size_t previousEnd = index == 0 ? span.entry : parent.items[index - 1].span.end;
            const bool comment = text_.substr(previousEnd, span.entry - previousEnd).contains('#');
            return {comment ? span.entry : previousEnd, span.end, ""};
        }
        const std::size_t begin = findLineBegin(span.entry);
        if (!startsLine(parent.items[index]))
            return {span.entry,
                    parent.items.size() > 1 ? text_.find_first_not_of(" \r\n", findLineEnd(span.end)) : span.end, ""};
        return {begin, std::min(text_.find('\n', span.end), text_.size() - 1) + 1, ""};
    }

    std::string_view text_;
};

}  // namespace

std::string writeYaml(const YamlNode& root) {
    return formatBlock(root, 0) + "\n";
}

std::string rewriteYaml(std::string text, const YamlNode& target) {
    const bool usesCrLf = text.contains("\r\n");
    // Reparsing after each splice guarantees that the returned text parses as `target`.
    for (std::size_t steps = text.size() + writeYaml(target).size(); steps > 0; --steps) {
        const Result<YamlNode> current = tryInvoke([&] { return parseYaml(text); });
        if (current && *current == target) return text;
        if (!current || current->kind != YamlNodeKind::Map || current->isBlank()) break;
        const Splice splice = YamlDiffer(text).diffCollection(*current, target);
        text.replace(splice.begin, splice.end - splice.begin,
                     usesCrLf ? absl::StrReplaceAll(splice.text, {{"\n", "\r\n"}}) : splice.text);
    }
    throw ErrorListException(
        {Message::tr("This change cannot be made while preserving the suite's formatting. Make it in a text editor.")});
}

std::string writeFlowYaml(const YamlNode& node) {
    return formatFlow(node, false);
}

std::string writeYaml(YamlNode root, std::string_view blockKey) {
    const YamlNode map = root[blockKey];
    if (map.isBlank()) return writeYaml(root);
    root.erase(blockKey);
    return writeYaml(root) + map.key + ":\n  " + formatBlock(map, 2) + "\n";
}

}  // namespace rowgate
