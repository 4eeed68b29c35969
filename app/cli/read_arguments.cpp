#include "app/cli/command.h"
#include "model/base/text.h"

namespace rowgate::cli {

std::vector<Argument> ReadArguments::appendTo(std::vector<Argument> arguments) {
    arguments.push_back({"--delimiter", Message::tr("The separator: one character, tab, space or none"), &delimiter_});
    arguments.push_back(
        {"--encoding", Message::tr("The table's encoding if it is not UTF-8, such as windows-1252"), &encoding_});
    arguments.push_back({"--header-row", Message::tr("The row that holds the header, or 0 for none"), &headerRow_});
    arguments.push_back(
        {"--sheet", Message::tr("A workbook's sheet or a database's table, by name or number"), &sheet_});
    arguments.push_back(
        {"--query", Message::tr("A SELECT that gives the table, from a database"), &query_, false, "", "--sheet"});
    return arguments;
}

ReadOptions ReadArguments::applyTo(ReadOptions options) const {
    if (!delimiter_.empty()) {
        options.delimiter = parseCharName(delimiter_);
        if (!options.delimiter || (options.delimiter == options.quote.value_or('"') && delimiter_ != "none")) {
            throw ErrorListException(
                {Message::tr("--delimiter: %1 is not a separator. Give one punctuation mark, tab, space or none.")
                     .arg(quote(delimiter_))});
        }
    }
    if (!encoding_.empty()) options.encoding = encoding_;
    if (!sheet_.empty() || !query_.empty()) std::tie(options.sheet, options.query) = std::tie(sheet_, query_);
    if (headerRow_) options.headerRow = headerRow_;
    return options;
}

YamlNode ReadArguments::toYaml() const {
    YamlNode read = YamlNode::makeMap({{"delimiter", delimiter_},
                                       {"encoding", encoding_},
                                       {"sheet", sheet_},
                                       {"query", query_},
                                       {"header_row", headerRow_ ? std::to_string(*headerRow_) : ""}});
    std::erase_if(read.items, std::mem_fn(&YamlNode::isBlank));
    return read;
}

}  // namespace rowgate::cli
