#include <map>

#include "app/cli/command.h"
#include "model/base/text.h"

namespace rowgate::cli {

namespace {

std::map<std::string, std::string> parseAssignments(const std::vector<std::string>& assignments,
                                                    std::string_view option) {
    std::map<std::string, std::string> pairs;
    for (const std::string& pair : assignments) {
        const std::size_t separator = pair.find('=');
        if (separator == std::string::npos || separator == 0 || separator + 1 == pair.size())
            throw ErrorListException({Message::tr("%1: %2 needs a name, = and a value.").arg(option).arg(quote(pair))});
        if (!pairs.emplace(pair.substr(0, separator), pair.substr(separator + 1)).second)
            throw ErrorListException({Message::tr("%1: %2").arg(option).arg(
                Message::tr("%1 is named twice.").arg(quote(pair.substr(0, separator))))});
    }
    return pairs;
}

}  // namespace

std::vector<Argument> SuiteArguments::appendTo(std::vector<Argument> arguments) {
    arguments.push_back({"--set", Message::tr("NAME=VALUE for one of the suite's params"), &params});
    arguments.push_back({"--lookup", Message::tr("NAME=TABLE in place of the file that the suite names"), &lookups_});
    arguments.push_back(
        {"--as-of", Message::tr("The date that TODAY() returns, such as 2026-01-31"), &overrides_.asOf});
    arguments.push_back({"--only", Message::tr("Run only the schema and the tests with this tag"), &overrides_.only});
    arguments.push_back({"--skip", Message::tr("Leave out the tests with this tag"), &overrides_.skip});
    arguments.push_back(
        {"--tier", Message::tr("bronze, silver or gold, in place of the suite's tier"), &overrides_.tier});
    return arguments;
}

Overrides SuiteArguments::getOverrides() const {
    Overrides result = overrides_;
    result.params = parseAssignments(params, "--set");
    for (const auto& [name, table] : parseAssignments(lookups_, "--lookup")) result.lookups[name] = table;
    return result;
}

Path selectTablePath(const Suite& suite, const std::string& path) {
    if (path.empty() && suite.table.empty())
        throw ErrorListException(
            {Message::tr("The suite names no table. Give one after it, or add table: to it."), suite.path.string()});
    return path.empty() ? suite.table : Path(path);
}

}  // namespace rowgate::cli
