#include <yaml.h>

#include <algorithm>
#include <map>

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/suite/yaml_node.h"

namespace rowgate {
namespace {

constexpr int maxYamlDepth = 32;
constexpr std::size_t maxYamlNodes = 1'000'000;

std::string toStdString(const yaml_char_t* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::size_t countNodes(const YamlNode& node) {
    std::size_t count = 1 + node.text.size() / 256;
    for (const YamlNode& item : node.items) count += countNodes(item);
    return count;
}

/// Builds the tree from libyaml's events.
class TreeBuilder {
public:
    explicit TreeBuilder(std::string_view text) : text_(text), byteOffset_(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()) + byteOffset_,
                                     text.size() - byteOffset_);
    }
    TreeBuilder(const TreeBuilder&) = delete;
    TreeBuilder& operator=(const TreeBuilder&) = delete;
    ~TreeBuilder() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    YamlNode parseDocument() {
        advance();
        if (advance() == YAML_STREAM_END_EVENT) return {};
        advance();
        YamlNode root = parseNode(0);
        advance();
        if (advance() != YAML_STREAM_END_EVENT)
            fail(Message::tr("A second YAML document starts here. A suite is one: remove the --- line."));
        return root;
    }

private:
    [[noreturn]] void fail(Message text) const {
        throw ErrorListException({.text = std::move(text), .line = event_.start_mark.line + 1});
    }

    yaml_event_type_t advance() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) != 0) return event_.type;
        const std::string error = parser_.problem == nullptr ? "" : parser_.problem;
        if (parser_.error == YAML_READER_ERROR) {
            const auto lines = std::ranges::count(text_.substr(0, parser_.problem_offset), '\n');
            throw ErrorListException(
                {.text = Message::tr("A suite must be UTF-8 text (%1). Save it again as UTF-8.").arg(error),
                 .line = static_cast<std::size_t>(lines) + 1});
        }
        throw ErrorListException(
            {.text = Message::tr("This is not valid YAML: %1. Indent with spaces, and put 'single quotes' around a "
                                 "value that has a bracket, a quote, a colon or a backslash.")
                         .arg(error),
             .line = parser_.problem_mark.line + 1});
    }

    /// libyaml reports character indexes.
    std::size_t toByteOffset(const yaml_mark_t& mark) {
        for (; characterIndex_ > mark.index; --characterIndex_) {
            while (isContinuationByte(text_[--byteOffset_])) {
            }
        }
        byteOffset_ += getCharacterOffset(text_.substr(byteOffset_), mark.index - characterIndex_);
        characterIndex_ = mark.index;
        return byteOffset_;
    }

    [[nodiscard]] std::size_t findNextDash(std::size_t offset) const {
        while ((offset = text_.find_first_of("#-", offset)) < text_.size() && text_[offset] == '#')
            offset = text_.find('\n', offset);
        return offset;
    }

    void addNodeCount(std::size_t nodes) {
        nodeCount_ += nodes;
        if (nodeCount_ > maxYamlNodes)
            fail(Message::tr("The suite has more than the limit of %1 values.").arg(maxYamlNodes));
    }

    YamlNode parseNode(int depth) {
        if (depth > maxYamlDepth) fail(Message::tr("The suite is nested too deeply."));
        YamlNode result;
        YamlNode::Span span{.line = event_.start_mark.line + 1,
                            .begin = toByteOffset(event_.start_mark),
                            .end = toByteOffset(event_.end_mark)};
        span.entry = span.begin;
        const auto readProperties = [&](const auto& data) {
            if (data.tag != nullptr) fail(Message::tr("A value that starts with ! needs quotes around it."));
            span.anchor = toStdString(data.anchor);
        };
        if (event_.type == YAML_ALIAS_EVENT) {
            const auto anchor = anchors_.find(toStdString(event_.data.alias.anchor));
            if (anchor == anchors_.end()) fail(Message::tr("A value that starts with * needs quotes around it."));
            result = anchor->second;
            span.alias = true;
        } else if (event_.type == YAML_SCALAR_EVENT) {
            readProperties(event_.data.scalar);
            result.text.assign(reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length);
            while (span.end > span.begin && std::string_view(" \r\n").contains(text_[span.end - 1])) --span.end;
        } else {
            const bool isMap = event_.type == YAML_MAPPING_START_EVENT;
            isMap ? readProperties(event_.data.mapping_start) : readProperties(event_.data.sequence_start);
            span.flow = isMap ? event_.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                              : event_.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
            result.kind = isMap ? YamlNode::Kind::Map : YamlNode::Kind::List;
            readItems(result, span, depth);
        }
        result.span = span;
        addNodeCount(span.alias || !span.anchor.empty() ? countNodes(result) : 1);
        if (!span.anchor.empty()) anchors_[span.anchor] = result;
        return result;
    }

    void readItems(YamlNode& parent, YamlNode::Span& span, int depth) {
        std::size_t end = span.begin + span.anchor.size();
        while (advance() != YAML_MAPPING_END_EVENT && event_.type != YAML_SEQUENCE_END_EVENT) {
            YamlNode item = parseNode(depth + 1);
            if (parent.kind == YamlNode::Kind::Map) {
                const YamlNode key = std::move(item);
                if (key.kind != YamlNode::Kind::Scalar) fail(Message::tr("A key must be plain text."));
                if (const YamlNode* duplicate = parent.find(key.text)) {
                    fail(Message::tr("The key %1 is repeated; it is also on line %2. Merge the two.")
                             .arg(quote(key.text))
                             .arg(duplicate->span.line));
                }
                advance();
                item = parseNode(depth + 1);
                item.key = key.text;
                item.span.line = key.span.line;
                item.span.entry = key.span.begin;
                item.span.keyEnd = key.span.end;
            } else if (!span.flow) {
                item.span.entry = findNextDash(end);
            }
            end = item.span.end;
            parent.items.push_back(std::move(item));
        }
        span.end = span.flow ? toByteOffset(event_.end_mark) : end;
    }

    std::string_view text_;
    std::size_t byteOffset_;
    std::size_t characterIndex_ = 0;
    std::size_t nodeCount_ = 0;
    std::map<std::string, YamlNode> anchors_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
};

}  // namespace

YamlNode parseYaml(std::string_view text) {
    return TreeBuilder(text).parseDocument();
}

}  // namespace rowgate
