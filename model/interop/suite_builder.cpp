#include "model/interop/suite_builder.h"

#include "model/discovery/starter_suite.h"
#include "model/interop/dialect_tokens.h"
#include "model/interop/external_file.h"
#include "model/source/address.h"
#include "model/suite/sections.h"
#include "model/suite/yaml_write.h"

namespace rowgate::interop {

namespace {

YamlNode makePlaceholderTest(const std::string& name, const Message& reason) {
    return YamlNode::makeMap({{"name", name},
                              {"kind", "condition"},
                              {"expression", "FALSE"},
                              {"enabled", "false"},
                              {"description", Message::tr("Omitted from the import. %1").arg(reason).toString()}});
}

Type guessTypeFromName(const std::string& name) {
    const std::string key = toNameKey(name);
    const bool isTemporal =
        key.contains("date") || key.contains("time") || key.ends_with("_at") || key.ends_with("_ts");
    return isTemporal ? Type::Date : Type::Decimal;
}

}  // namespace

Type inferValueType(const std::string& text, bool isQuoted) {
    if (!isQuoted && parsePlainNumber(text)) return Type::Decimal;
    if (!isQuoted && (toNameKey(text) == "true" || toNameKey(text) == "false")) return Type::Boolean;
    for (const Type type : {Type::Date, Type::DateTime, Type::Time}) {
        if (parseCellText(text, {.type = type}).state == State::Valid) return type;
    }
    return Type::Text;
}

SuiteBuilder::SuiteBuilder(const ImportRequest& request, Progress& progress)
    : root(YamlNode::makeMap({{"rowgate", std::to_string(suiteFormatVersion)},
                              {"name", toPrintable(request.file == "-" ? "suite" : request.file.stem().string())}})),
      request_(request) {
    if (!request.table.empty() && request.table != "-")
        root.set("table", YamlNode::makeScalar(toRelativeTablePath(request.directory, request.table)));
    setOrErase(root, "read", request.readOptions);
    if (request.table.empty()) return;
    survey_ = surveyTable(
        Table(request.table, parseReadOptions(Settings(request.readOptions, getReadParameters())), progress), progress);
}

void SuiteBuilder::convertRule(const std::string& name, const std::function<void()>& callback) {
    ruleName_ = toPrintable(name);
    const Declarations before = declarations_;
    const std::size_t count = tests_.items.size();
    const Message reason = report.convertRule(ruleName_, callback);
    if (reason.empty()) {
        convertedRules_.insert(ruleName_);
        return;
    }
    declarations_ = before;
    tests_.items.resize(count);
    tests_.items.push_back(makePlaceholderTest(ruleName_, reason));
}

void SuiteBuilder::addTest(YamlNode test) {
    if (test.find("where") != nullptr) test.set("allow_no_rows", YamlNode::makeScalar("true"));
    YamlNode name = YamlNode::makeScalar(ruleName_);
    name.key = "name";
    test.items.insert(test.items.begin(), std::move(name));
    tests_.items.push_back(std::move(test));
}

std::size_t SuiteBuilder::findOrAddColumn(const std::string& name) {
    if (trimWhitespace(name).empty()) throw UnsupportedFeatureError(Message::tr("It names no column."));
    const auto match = std::ranges::find(declarations_.columns, toNameKey(name),
                                         [](const Column& item) { return toNameKey(item.node["name"].text); });
    const auto index = static_cast<std::size_t>(match - declarations_.columns.begin());
    if (match == declarations_.columns.end()) declarations_.columns.push_back({YamlNode::makeMap({{"name", name}})});
    return index;
}

YamlNode& SuiteBuilder::declareColumn(const std::string& name) {
    return declarations_.columns[findOrAddColumn(name)].node;
}

void SuiteBuilder::requireType(const std::string& name, Type type) {
    std::optional<Type>& required = declarations_.columns[findOrAddColumn(name)].requiredType;
    for (const std::optional<Type> known : {required, getProfiledType(name)}) {
        if (type == Type::Text || known.value_or(Type::Text) == Type::Text || areComparable(*known, type)) continue;
        throw UnsupportedFeatureError(
            Message::tr("%1 is %2, where %3 is needed.").arg(quote(name)).arg(describe(*known)).arg(describe(type)));
    }
    required = std::max(required.value_or(type), type);
}

void SuiteBuilder::requireEqualityType(const std::string& name, Type type) {
    // For equality, date-like values can be compared as text.
    requireType(name, type >= Type::Date ? Type::Text : type);
    markCompared(name, false);
}

void SuiteBuilder::markCompared(const std::string& name, bool isOrdered) {
    Column& column = declarations_.columns[findOrAddColumn(name)];
    column.isCompared = true;
    column.isOrdered = column.isOrdered || isOrdered;
}

void SuiteBuilder::linkTypes(const std::string& left, const std::string& right) {
    const std::size_t first = findOrAddColumn(left);
    declarations_.links.emplace_back(first, findOrAddColumn(right));
}

std::optional<std::size_t> SuiteBuilder::findPosition(const std::string& name) const {
    for (std::size_t index = 0; survey_ && index < survey_->guesses.size(); ++index) {
        if (toNameKey(survey_->guesses[index].name) == toNameKey(name)) return index;
    }
    return {};
}

std::optional<bool> SuiteBuilder::isInTable(const std::string& name) const {
    return survey_ ? std::optional(findPosition(name).has_value()) : std::nullopt;
}

std::optional<Type> SuiteBuilder::getProfiledType(const std::string& name) const {
    const std::optional<std::size_t> position = findPosition(name);
    if (!position) return {};
    const ColumnProfile& profile = survey_->profile.columns[*position];
    return profile.type == Type::Text || profile.unreadable > 0 ? std::nullopt : std::optional(profile.type);
}

std::string SuiteBuilder::addLookup(const std::string& table, const Path& file) {
    std::string name = toNameKey(getUnqualifiedName(table)) == "data" ? "other_data" : getUnqualifiedName(table);
    // Disambiguates tables with the same name in different schemas.
    for (const YamlNode* known = nullptr;
         (known = declarations_.lookups.find(name)) != nullptr && known->comment != table;)
        name += "_2";
    YamlNode path = YamlNode::makeScalar(file.empty() ? name + ".csv" : toRelativeTablePath(request_.directory, file));
    path.comment = table;
    if (file.empty())
        report.addDifference(Message::tr(
            "Its lookup table is assumed to be a file in the suite's directory. Correct the path under lookups."));
    declarations_.lookups.set(name, std::move(path));
    return name;
}

void SuiteBuilder::setDefaultTable(const Path& file) {
    if (request_.table.empty()) root.set("table", YamlNode::makeScalar(toRelativeTablePath(request_.directory, file)));
}

void SuiteBuilder::setDefaultReadOption(std::string_view key, YamlNode value) {
    if (root["read"].find(key) == nullptr) setInSection(root, "read", key, std::move(value));
}

std::optional<Type> SuiteBuilder::resolveType(const Column& column) const {
    const auto* declared = std::ranges::find(typeNames, column.node["type"].text);
    if (declared != typeNames.end()) return static_cast<Type>(declared - typeNames.begin());
    const std::optional<Type> profiled = column.isCompared ? getProfiledType(column.node["name"].text) : std::nullopt;
    return column.requiredType && (column.requiredType != Type::Text || !profiled || !hasDate(*profiled))
               ? column.requiredType
               : profiled;
}

void SuiteBuilder::propagateTypes() {
    for (bool changed = true; std::exchange(changed, false);) {
        for (const auto& [left, right] : declarations_.links) {
            Column* from = &declarations_.columns[left];
            Column* to = &declarations_.columns[right];
            if (!resolveType(*from)) std::swap(from, to);
            if (!resolveType(*from) || resolveType(*to)) continue;
            to->requiredType = resolveType(*from);
            changed = true;
        }
    }
}

void SuiteBuilder::applyColumnType(Column& column) {
    const std::optional<Type> type = resolveType(column);
    if (!type || column.node.find("type") != nullptr) return;
    // Uses the wider type, so that a later delivery does not fail a constraint that the rules never had.
    CellFormat format{.type = isNumber(*type) ? Type::Decimal : hasDate(*type) ? Type::DateTime : *type};
    const std::optional<std::size_t> position = findPosition(column.node["name"].text);
    const CellFormat guessed = position ? survey_->guesses[*position].getFormat() : CellFormat();
    const bool hasCustomFormat = guessed.number != NumberFormat() || !guessed.time.patterns.empty();
    if (areComparable(guessed.type, *type) && (hasCustomFormat || guessed.type == Type::Boolean)) format = guessed;
    setFormat(column.node, format);
    column.node.set("type", YamlNode::makeScalar(std::string(getTypeKeyword(format.type))));
}

void SuiteBuilder::deduplicateTestNames() {
    std::set<std::string> usedNames;
    for (const Test& test : loadSuite(root, {}).suite.tests) usedNames.insert(test.name);
    for (YamlNode& test : tests_.items) {
        const std::string stem = test["name"].text;
        for (int suffix = 2; !usedNames.insert(test["name"].text).second; ++suffix)
            test.getOrInsert("name").text = stem + "_" + std::to_string(suffix);
    }
}

namespace {

/// Other tools allow 0.0 or 2.5 for an integer column. Replaces such values with equivalent integers.
void roundToIntegers(YamlNode& test) {
    for (YamlNode& item : test.items) {
        const bool roundsUp = item.key == "min" || item.key == "below";
        const bool isBound = test["kind"].text == "range" && (roundsUp || item.key == "max" || item.key == "above");
        if (const std::optional<Decimal> bound = isBound ? parsePlainNumber(item.text) : std::nullopt)
            item.text = roundDecimal(*bound, 0, roundsUp ? Rounding::Up : Rounding::Down).toString();
        if (item.key != "values") continue;
        for (YamlNode& listed : item.items) {
            const std::optional<Decimal> number = parsePlainNumber(listed.text);
            if (const auto integer = number ? number->toInt64() : std::nullopt) listed.text = std::to_string(*integer);
        }
    }
}

constexpr std::string_view midnight = "T00:00:00";

bool isDateOnly(const std::string& text) {
    return parseCellText(text, {.type = Type::Date}).state == State::Valid;
}

/// Other tools treat a date as midnight, even as an upper bound. Adds the time for a datetime; removes it for a date.
void adjustDateBounds(YamlNode& test, bool isDateTime) {
    const auto adjust = [&](std::string& text, bool coversDay) {
        if (isDateTime && coversDay && isDateOnly(text)) text += midnight;
        if (!isDateTime && text.ends_with(midnight)) text.resize(text.size() - midnight.size());
    };
    for (YamlNode& item : test.items) {
        if (item.key == "min" || item.key == "max" || item.key == "above" || item.key == "below")
            adjust(item.text, item.key == "max" || item.key == "above");
        for (YamlNode& listed : item.key == "values" ? std::span(item.items) : std::span<YamlNode>())
            adjust(listed.text, false);
    }
}

/// Like `adjustDateBounds`, for a condition that may compare a datetime with a date.
std::string convertDatesToMidnight(const std::string& condition) {
    DialectTokens tokens(condition);
    bool isInBetween = false;
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        const bool isUpperBound = tokens.is(first - 1, "AND") && std::exchange(isInBetween, false);
        isInBetween = isInBetween || tokens.is(first, "BETWEEN");
        const bool isToday = tokens.is(first, "CURRENT_DATE");
        const std::size_t last = first + (isToday                    ? (tokens.is(first + 1, "(") ? 2 : 0)
                                          : tokens.is(first, "DATE") ? 1
                                                                     : 0);
        const bool coversDay =
            isUpperBound || tokens.is(first - 1, "<=") || tokens.is(first - 1, ">") ||
            (!tokens.is(first - 1, "DATE") && (tokens.is(last + 1, ">=") || tokens.is(last + 1, "<")));
        if (!coversDay || tokens.is(last + 1, "+") || tokens.is(last + 1, "-")) continue;
        if (isToday) {
            tokens.enclose(first, last, "", " + 0");
        } else if (tokens[last].kind == Token::Kind::Text && isDateOnly(tokens[last].text)) {
            tokens.replace(first, last, quoteSql(tokens[last].text + std::string(midnight), '\''));
        }
    }
    return tokens.toString();
}

void adjustToColumnType(YamlNode& test, const YamlNode& column) {
    const std::string& type = column["type"].text;
    const std::string& name = column["name"].text;
    if (toNameKey(test["column"].text) == toNameKey(name)) {
        if (type == "integer") roundToIntegers(test);
        if (type == "date" || type == "datetime") adjustDateBounds(test, type == "datetime");
    }
    for (const char* key : {"expression", "where"}) {
        if (type == "datetime" && containsWord(test[key].text, name))
            test.getOrInsert(key).text = convertDatesToMidnight(test[key].text);
    }
}

}  // namespace

bool SuiteBuilder::removeInvalidItems() {
    const LoadedSuite loaded = loadSuite(root, request_.directory / "suite.yaml");
    const YamlNode before = root;
    for (const auto& [error, origin] : loaded.errors) {
        if (origin.part != Origin::Part::Test && origin.part != Origin::Part::Column)
            throw ErrorListException({error.text, request_.file.string()});
        YamlNode& node = getNodeAt(root, origin);
        const std::string name = node["name"].text;
        const bool isTest = origin.part == Origin::Part::Test;
        YamlNode placeholder = isTest ? makePlaceholderTest(name, error.text) : YamlNode::makeMap({{"name", name}});
        report.addOmission(name, error.text);
        convertedRules_.erase(name);
        node = std::move(placeholder);
    }
    if (loaded.errors.empty()) return false;
    if (root == before) throw ErrorListException({loaded.errors.front().error.text, request_.file.string()});
    return true;
}

ConvertedSuite SuiteBuilder::buildSuite() {
    propagateTypes();
    for (Column& column : declarations_.columns) {
        if (!column.isOrdered || resolveType(column)) continue;
        const std::string name = column.node["name"].text;
        column.requiredType = guessTypeFromName(name);
        report.addDifference(
            name, Message::tr("Its rules use ordering comparisons but declare no type, so the type is a guess."));
        propagateTypes();
    }
    YamlNode& columns = getColumnsNode(root);
    columns.kind = YamlNode::Kind::List;
    for (Column& column : declarations_.columns) {
        applyColumnType(column);
        columns.items.push_back(column.node);
        for (YamlNode& test : tests_.items) {
            adjustToColumnType(test, column.node);
        }
    }
    if (columns.items.empty()) {
        columns.items.push_back(YamlNode::makeMap({{"name", "any_column"}, {"presence", "optional"}}));
        columns.items.back().comment = Message::tr("The rules name no column, and a schema needs one.").toString();
    }
    for (YamlNode& lookup : declarations_.lookups.items) lookup.comment.clear();
    setOrErase(root, "lookups", declarations_.lookups);
    deduplicateTestNames();
    setOrErase(root, "tests", tests_);
    // The other tools do not trim cells, pass an empty table, and drop any number of rows.
    setDefaultReadOption("trim", YamlNode::makeScalar("false"));
    setDefaultReadOption("keep_blank_rows", YamlNode::makeScalar("true"));
    report.addDifference(
        Message::tr("In Rowgate, headers are case-insensitive, and a number with spaces around it is unreadable."));
    setInSection(root, "gate", "allow_empty", YamlNode::makeScalar("true"));
    if (std::ranges::any_of(tests_.items, [](const YamlNode& test) { return test["action"].text == "drop"; })) {
        setInSection(root, "gate", "max_bad_rows", YamlNode::makeScalar("100%"));
        report.addDifference(Message::tr(
            "Any number of rows may be dropped, as in the source tool. Set gate.max_bad_rows to limit that."));
    }
    while (removeInvalidItems()) {
    }
    report.requireConvertedRules(request_.file.string(), convertedRules_.size());
    return {report.formatComment() + writeYaml(root), report.getWarnings()};
}

}  // namespace rowgate::interop
