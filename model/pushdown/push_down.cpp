#include "model/pushdown/push_down.h"

#include <algorithm>
#include <functional>
#include <set>

#include "model/base/text.h"
#include "model/pushdown/spark.h"

namespace rowgate {

namespace {

/// Makes `suite` expect a table with exactly its columns, in schema order.
Suite toDryRunSuite(Suite suite) {
    suite.read.expectedNames.clear();
    for (std::size_t column = 0; column < suite.columns.size(); ++column) {
        suite.columns[column].position.reset();
        if (suite.columns[column].presence != Presence::Forbidden)
            suite.read.expectedNames.push_back({suite.fields[column].name});
    }
    if (suite.table.empty()) suite.table = suite.name + ".table";
    return suite;
}

}  // namespace

PushDown::PushDown(const Suite& suite, Engine& engine, const Path& table, bool keepsRows, Progress& progress)
    : suite_(suite), engine_(engine), progress_(progress), keepsRows_(keepsRows) {
    Engine::OpenedTable opened = engine.openTable(table, suite.read);
    relation_ = std::move(opened.relation);
    table_ = std::make_shared<const Table>(std::move(opened.table));
    measurement_.binding = bindColumns(suite, table_->getLayout());
    measurement_.tests.resize(suite.tests.size());
    measurement_.engineInfo = {sql::describeTarget(engine.getTarget())};
    measurement_.lookups =
        LookupTable::openAll(suite, {}, {}, progress, [&](const Lookup& lookup) -> std::optional<Table> {
            if (!engine.canRead(lookup.table)) return {};
            Engine::OpenedTable openedLookup = engine.openTable(lookup.table, lookup.read);
            lookups_[lookup.name] = std::move(openedLookup.relation);
            return std::move(openedLookup.table);
        });
    rowQuery_.emplace(engine.getTarget(), relation_, suite, table_->getLayout(), measurement_.binding);
    Errors errors;
    const auto collectErrors = [&](const std::string& subject, const std::function<void()>& action) {
        try {
            action();
        } catch (const sql::UnsupportedFeatureError& error) {
            errors.push_back(createError(Message::tr("%1: %2").arg(subject).arg(error.text)));
        }
    };
    for (std::size_t index = Suite::shapeTestIndex + 1; index < suite.tests.size(); ++index) {
        const Test& test = suite.tests[index];
        if (test.enabled && !measurement_.binding.findUnboundColumn(suite, test))
            collectErrors(test.name, [&] { addTest(index); });
    }
    collectErrors("gate", [&] { rowQuery_->finishQuery(keepsRows); });
    if (!errors.empty()) throw ErrorListException(std::move(errors));
    queries_.insert(queries_.begin(),
                    {"", rowQuery_->getCountsSql(keepsRows ? std::string(rowsViewName) : ""), &rowQuery_->scan,
                     [this](const sql::Rows& counts) { rowQuery_->readCounts(counts, measurement_); }});
}

Error PushDown::createError(const Message& reason) const {
    return {Message::tr("%1 cannot give the native engine's answer. %2")
                .arg(sql::describeTarget(engine_.getTarget()))
                .arg(reason),
            suite_.path.string()};
}

void PushDown::addTest(std::size_t index) {
    const Test& test = suite_.tests[index];
    if (std::ranges::any_of(suite_.waivers,
                            [&](const Waiver& waiver) { return waiver.test == index && !waiver.isExpired; }))
        throw sql::UnsupportedFeatureError(Message::tr("It cannot apply waivers."));
    visitRule(
        test.rule, [&](const RowRule& rule) { rowQuery_->addRowRule(index, rule); },
        [&](const KeyRule& rule) { rowQuery_->addKey(index, rule); },
        [&](const OrderRule& rule) { rowQuery_->addOrder(index, rule); },
        [&](const TogetherRule&) { rowQuery_->addTogether(index); },
        [&](const ReferenceRule& rule) {
            sql::LookupScan& lookup = scanLookup(index);
            rowQuery_->addReference(index, rule, lookup);
            if (!lookup.query.getLimits().empty()) addCount(test.name, lookup, [](std::uint64_t) {});
        },
        [&](const AggregateRule& rule) { addTotals(index, rule.aggregation); },
        [&](const RowCountRule& rule) {
            if (!rule.table.empty()) addLookupRowCount(index);
        },
        // The header, the row count and the malformed rows are always measured.
        [](const OneOf<SchemaRule, RowShapeRule, RowDriftRule, HeaderRule> auto&) {},
        [&](const OneOf<QueryRule, ColumnDriftRule, SchemaMatchRule, PendingRule, DependencyRule, SpellingRule,
                        OutlierRule, UnresolvedRule> auto&) {
            throw sql::UnsupportedFeatureError(
                Message::tr("It has no test of the kind %1. Give the test a tag, and leave that out with --skip.")
                    .arg(test.kind));
        });
}

void PushDown::addLookupRowCount(std::size_t index) {
    const Test& test = suite_.tests[index];
    const LookupTable& lookup = *measurement_.lookups[test.lookups.front().lookup];
    const auto callback = [this, index](std::uint64_t rows) {
        measurement_.tests[index].table = std::make_shared<const TableMeasure>(LookupRows{rows});
    };
    callback(lookup.getRowCount());
    if (const auto relation = lookups_.find(lookup.getDefinition().name); relation != lookups_.end())
        addCount(test.name, scans_.emplace_back(engine_.getTarget(), relation->second, suite_, measurement_.binding),
                 callback);
}

sql::LookupScan& PushDown::scanLookup(std::size_t index) {
    const Test& test = suite_.tests[index];
    const LookupTable& lookup = *measurement_.lookups[test.lookups.front().lookup];
    const auto relation = lookups_.find(lookup.getDefinition().name);
    return lookupScans_.emplace_back(engine_.getTarget(),
                                     relation == lookups_.end() ? std::nullopt : std::optional(relation->second),
                                     lookup, suite_, test, "l" + std::to_string(index) + "_", progress_);
}

void PushDown::addCount(const std::string& subject, sql::Scan& scan, std::function<void(std::uint64_t)> callback) {
    const std::string wordList = scan.getWordList();
    queries_.push_back({subject,
                        scan.query.buildWith(wordList) + "\nSELECT " + wordList + ", count(*) FROM " +
                            scan.query.getLastStep() + " GROUP BY " + wordList,
                        &scan, [callback = std::move(callback)](const sql::Rows& counts) {
                            std::uint64_t rows = 0;
                            for (const auto& row : counts) rows += std::stoull(row.back());
                            callback(rows);
                        }});
}

void PushDown::addTotals(std::size_t index, const Aggregation& aggregation) {
    const Test& test = suite_.tests[index];
    sql::SuiteScan& scan = scans_.emplace_back(engine_.getTarget(), relation_, suite_, measurement_.binding);
    scan.query.setSubject(test.name);
    std::vector<sql::ColumnTerms*> columns;
    for (const std::size_t column : test.columns) columns.push_back(&scan.getColumn(column));
    // An empty cell excludes a row from `where`; an unreadable cell makes the condition unknown.
    sql::Term isUnknown("FALSE");
    if (test.where) {
        sql::Terms unreadable;
        for (const std::size_t column : test.getUsedColumns())
            unreadable.push_back(scan.getColumn(column).isUnreadable());
        isUnknown = scan.query.joinAnd({scan.printer.isUnreadable(*test.where), scan.query.joinOr(unreadable)});
    }
    sql::TotalsQuery& tableQuery = totals_.emplace_back(scan, columns, aggregation.hasColumn, aggregation.function,
                                                        scan.isChecked(test), isUnknown);
    sql::TotalsQuery* lookupQuery = nullptr;
    if (!test.lookups.empty()) {
        sql::LookupScan& lookup = scanLookup(index);
        lookupQuery = &totals_.emplace_back(lookup, lookup.columns, aggregation.hasLookupColumn,
                                            aggregation.lookupFunction, sql::Term("TRUE"), sql::Term("FALSE"));
        queries_.push_back({test.name, lookupQuery->getSql(), &lookup,
                            [lookupQuery](const sql::Rows& rows) { lookupQuery->readRows(rows); }});
    }
    queries_.push_back(
        {test.name, tableQuery.getSql(), &scan, [this, index, &tableQuery, lookupQuery](const sql::Rows& rows) {
             tableQuery.readRows(rows);
             Totals totals = tableQuery.getTotals(lookupQuery);
             if (lookupQuery != nullptr) {
                 const RowSet& malformed =
                     measurement_.lookups[suite_.tests[index].lookups.front().lookup]->getMalformedRows();
                 totals.invalidLookupRows.add(static_cast<RowNumber>(totals.invalidLookupRows.size() + 1),
                                              malformed.size());
             }
             measurement_.tests[index].table = std::make_shared<const TableMeasure>(std::move(totals));
         }});
}

std::string PushDown::buildScript() const {
    std::string text = join(engine_.getSetupSql(), ";\n") + ";\n";
    for (const Query& query : queries_) {
        text +=
            "\n-- " +
            (query.subject.empty()
                 ? Message::tr("The tests of rows. A mark is 0 for a pass, 1 for a failure and 2 for an unknown value.")
                       .toString()
                 : sql::sanitizeName(query.subject)) +
            "\n" + query.sql + ";\n";
    }
    return engine_.getTarget() == sql::Target::Postgres ? text + "\nROLLBACK;\n" : text;
}

void PushDown::checkLimits(sql::Scan& scan, const sql::Rows& rows) {
    std::set<sql::QueryBuilder::Words> distinctWords;
    for (const auto& row : rows) distinctWords.insert(scan.parseWords(row));
    Errors errors;
    for (const sql::QueryBuilder::LimitCheck& limit : scan.query.getLimits()) {
        const bool isExceeded = std::ranges::any_of(
            distinctWords, [&](const sql::QueryBuilder::Words& wordList) { return limit.flag.extract(wordList) != 0; });
        if (!isExceeded || (!limit.confirmQuery.empty() && engine_.runQuery(limit.confirmQuery).empty())) continue;
        const Error error = createError(limit.reason);
        if (errors.empty() || errors.back().describe() != error.describe()) errors.push_back(error);
    }
    if (!errors.empty()) throw ErrorListException(std::move(errors));
}

Measurement PushDown::measure() {
    progress_.beginStage(Progress::Stage::Checking, queries_.size());
    if (keepsRows_)
        dynamic_cast<Spark&>(engine_).callDriver("keep", {rowQuery_->getRowsSql(), std::string(rowsViewName)});
    for (const Query& query : queries_) {
        const sql::Rows rows = engine_.runQuery(query.sql);
        checkLimits(*query.scan, rows);
        try {
            query.onRows(rows);
        } catch (const sql::UnsupportedFeatureError& error) {
            throw ErrorListException(createError(Message::tr("%1: %2").arg(query.subject).arg(error.text)));
        }
        progress_.advance(1);
    }
    addNotices();
    return std::move(measurement_);
}

void PushDown::addNotices() {
    std::vector<Notice>& notices = measurement_.doubts;
    const Measurement::EngineInfo& remote = *measurement_.engineInfo;
    notices.push_back(
        {remote.keyColumns.empty()
             ? Message::tr(
                   "Checked in %1. To have failing rows named, give the suite a unique key that is not sensitive.")
                   .arg(remote.engine)
             : Message::tr("Checked in %1, where a row is named by its %2.")
                   .arg(remote.engine)
                   .arg(join(remote.keyColumns, " | "))});
    for (std::size_t index = 0; index < suite_.tests.size(); ++index) {
        const Test& test = suite_.tests[index];
        const auto* key = std::get_if<KeyRule>(&test.rule);
        if (key != nullptr && key->keep != KeyRule::Keep::None && test.orderBy.empty() &&
            measurement_.tests[index].failing.size() > measurement_.tests[index].invalidKeyCount)
            notices.push_back({Message::tr("%1: %2").arg(test.name).arg(
                Message::tr("Any one copy of a key is kept. To choose which, give the test order_by."))});
    }
    if (!suite_.read.skipLastRows)
        notices.push_back({Message::tr("%1 does not look for a total in the last row.").arg(remote.engine)});
}

std::string buildDryRunScript(const Suite& suite, sql::Target target, Progress& progress) {
    const Suite dryRunSuite = toDryRunSuite(suite);
    return PushDown(dryRunSuite, *createDryRunEngine(target, progress), dryRunSuite.table, false, progress)
        .buildScript();
}

}  // namespace rowgate
