#include "model/suite/waiver.h"

#include <algorithm>

#include "model/base/hash.h"
#include "model/expr/parser.h"
#include "model/suite/settings.h"

namespace rowgate {

namespace {

constexpr std::string_view hashPrefix = "hash:";

}  // namespace

Parameters getWaiverParameters() {
    using Shape = Parameter::Shape;
    return {{.key = "test", .shape = Shape::Text, .required = true},
            {.key = "row", .shape = Shape::Map, .required = true},
            {.key = "reason", .shape = Shape::Text, .required = true},
            {.key = "until", .shape = Shape::Text, .required = true}};
}

std::string hashWaiverCell(std::string_view cell) {
    return std::string(hashPrefix) + computeShortHash(toNfc(trimWhitespace(cell)), 0);
}

bool isPastDate(const Decimal& date, const Suite& suite) {
    return Decimal(suite.now - secondsPerDay) >= date;
}

Waiver parseWaiver(const YamlNode& node, const Suite& suite) {
    const Settings settings(node, getWaiverParameters());
    std::vector<std::string> names;
    for (const Test& test : suite.tests) names.push_back(test.name);
    Waiver waiver{static_cast<std::size_t>(std::ranges::find(names, settings.getText("test")) - names.begin()),
                  {},
                  settings.getText("reason"),
                  settings.getText("until")};
    if (waiver.test == names.size())
        settings.throwError("test", Message::join({Message::tr("The suite has no such test."),
                                                   formatSuggestion(settings.getText("test"), names)}));
    if (!suite.tests[waiver.test].canBeWaived() && waiver.test != Suite::shapeTestIndex)
        settings.throwError("test", Message::tr("Only the failures of single rows can be waived."));
    const Scalar expiry = parseCellText(waiver.until, {.type = Type::Date});
    if (expiry.state != State::Valid) settings.throwError("until", Message::tr("Write a date as 2026-01-31."));
    waiver.isExpired = isPastDate(expiry.number, suite);
    const Scope scope{suite.fields};
    for (const YamlNode& cell : settings.getNode("row").items) {
        const std::optional<std::size_t> column = scope.findColumn(cell.key);
        if (!column) settings.throwError("row", scope.describeUnknownColumn(cell.key));
        waiver.cells[*column] = cell.text.starts_with(hashPrefix) && cell.text.size() == hashWaiverCell("").size()
                                    ? cell.text
                                    : hashWaiverCell(cell.text);
    }
    if (waiver.cells.empty()) settings.throwError("row", Message::tr("A map is required, as in {order_id: A7}."));
    return waiver;
}

}  // namespace rowgate
