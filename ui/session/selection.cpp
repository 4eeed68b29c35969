#include "ui/session/selection.h"

#include <algorithm>
#include <array>
#include <utility>

#include "ui/common/text.h"

namespace rowgate::ui {
namespace {

std::size_t countDeclaredTests(const Suite& suite) {
    return static_cast<std::size_t>(std::ranges::count_if(suite.tests, &Test::isExplicit));
}

}  // namespace

SuiteItem SuiteItem::fromTest(const Test& test) {
    return {test.origin, test.isExplicit() || test.kind == "schema" ? "" : test.kind};
}

std::optional<std::size_t> SuiteItem::findTest(const Suite& suite) const {
    const auto match = std::ranges::find_if(
        suite.tests, [this](const Test& test) { return test.origin == origin && fromTest(test) == *this; });
    if (match == suite.tests.end()) return {};
    return match - suite.tests.begin();
}

Selection::Selection(const Document& document, const Session& session) : document_(document), session_(session) {
    connect(&document, &Document::replaced, this, [this] { item_ = {}; });
    connect(&document, &Document::changed, this, [this] {
        // An undo or a removal may have deleted the selected item.
        Origin origin = item_.origin;
        const auto isRemoved = [&] {
            return origin.part >= Origin::Part::Column && getNodeAt(document_.getRoot(), origin).isBlank();
        };
        if (!isRemoved()) return;
        while (origin.index > 0 && isRemoved()) --origin.index;
        select(isRemoved() ? SuiteItem() : SuiteItem{origin});
    });
    connect(&session, &Session::tableChanged, this, [this] {
        position_.reset();
        setRow({});
        emit positionChanged();
        setFilter(Filter::All);
    });
    connect(&session, &Session::indexChanged, this, &Selection::applyFilter);
    connect(&session, &Session::runChanged, this, [this] {
        RowSet failing;
        if (const auto& run = session_.getRun()) {
            for (const TestMeasure& measure : run->measurement.tests) failing |= measure.failing;
        }
        failingRows_ = std::make_shared<const RowSet>(std::move(failing));
        applyFilter();
    });
}

void Selection::select(const SuiteItem& item) {
    if (std::exchange(item_, item) == item) return;
    if (filter_ == Filter::Test) setFilter(Filter::All);
    const Suite& suite = document_.getSuite();
    const std::optional<std::size_t> test = item.findTest(suite);
    std::optional<std::size_t> position;
    if (item.origin.part == Origin::Part::Column) position = session_.getPosition(item.origin.index);
    if (test && !suite.tests[*test].columns.empty())
        position = session_.getPosition(suite.tests[*test].getBlamedColumns().front());
    if (position) setPosition(*position);
    emit itemChanged();
}

SuiteItem Selection::getTestItem() const {
    if (item_.origin.part != Origin::Part::Column || item_.findTest(document_.getSuite())) return item_;
    SuiteItem worstItem = item_;
    std::optional<Outcome> worst;
    for (const Test& test : document_.getSuite().tests) {
        if (!std::ranges::contains(test.columns, item_.origin.index)) continue;
        const std::optional<std::size_t> index = findLastRunTest(SuiteItem::fromTest(test));
        if (!index || session_.getRun()->getOutcome(*index) <= worst) continue;
        worst = session_.getRun()->getOutcome(*index);
        worstItem = SuiteItem::fromTest(test);
    }
    return document_.getErrorAt(item_.origin).empty() ? worstItem : item_;
}

void Selection::inspectItem(const SuiteItem& item) {
    select(item);
    if (const auto index = findLastRunTest(item);
        index && session_.getRun()->measurement.tests[*index].failing.size() > 0)
        setFilter(Filter::Test);
}

std::optional<std::size_t> Selection::findLastRunTest(const SuiteItem& item) const {
    const auto& run = session_.getRun();
    const Suite& suite = document_.getSuite();
    const std::optional<std::size_t> suiteIndex = item.findTest(suite);
    if (!run || !suiteIndex) return {};
    if (session_.isCurrent() || (countDeclaredTests(run->suite) == countDeclaredTests(suite) &&
                                 run->suite.fields.size() == suite.fields.size()))
        return item.findTest(run->suite);
    // Tests were added or removed since the run, so indexes have shifted.
    const auto match = std::ranges::find(run->suite.tests, suite.tests[*suiteIndex].name, &Test::name);
    if (match == run->suite.tests.end()) return {};
    return match - run->suite.tests.begin();
}

std::optional<std::size_t> Selection::findCurrentTest(const SuiteItem& item) const {
    return session_.isCurrent() ? findLastRunTest(item) : std::nullopt;
}

void Selection::setPosition(std::size_t position) {
    if (std::exchange(position_, position) != position) emit positionChanged();
}

void Selection::setRow(std::optional<RowNumber> row) {
    if (std::exchange(row_, row) != row) emit rowChanged();
}

void Selection::setFilter(Filter filter) {
    searchJob_.discard();
    highlightedPositions_.clear();
    filter_ = filter;
    filterItem_ = item_;
    applyFilter();
}

void Selection::showRows(const QString& label, RowSet rows) {
    label_ = label;
    rows_ = std::make_shared<const RowSet>(std::move(rows));
    setFilter(Filter::Search);
}

void Selection::findRows(const QString& label, std::function<RowSet(Progress&)> search) {
    showRows(label, {});
    searchJob_.start(std::move(search), [this](Result<RowSet> rows) {
        if (!rows) {
            setFilter(Filter::All);
            return;
        }
        rows_ = std::make_shared<const RowSet>(std::move(*rows));
        applyFilter();
    });
    emit filterChanged();
}

void Selection::highlightColumns(std::vector<std::size_t> positions) {
    highlightedPositions_ = std::move(positions);
    if (highlightedPositions_.empty()) return;
    position_ = highlightedPositions_.front();
    emit positionChanged();  // Even if it is unchanged, because the grid may have been scrolled away from it.
}

void Selection::filterByCell(const QString& label, std::size_t position, CellPredicate test) {
    findRows(label, [table = session_.getTable(), reading = session_.getReadSpec(position), test = std::move(test)](
                        Progress& progress) { return findRowsWhere(*table, reading, test, progress); });
}

void Selection::filterByCell(std::size_t position, State state) {
    const std::array labels{tr("%1 is valid"), tr("%1 is empty"), tr("%1 is unreadable")};
    filterByCell(
        labels.at(std::to_underlying(state)).arg(toSingleLine(session_.getTable()->getLayout().getName(position))),
        position, [state](const Vector& cells, std::size_t row) { return cells.state[row] == state; });
}

void Selection::applyFilter() {
    const auto& index = session_.getIndex();
    const auto& run = session_.getRun();
    const std::optional<std::size_t> test = findLastRunTest(filterItem_);
    // Keep the previous rows while the test is invalid, as it is during typing.
    const bool hasError = index && !document_.getErrorAt(filterItem_.origin).empty();
    if (filter_ == Filter::Test && !test && !hasError) filter_ = Filter::All;
    if (!index || (!run && filter_ == Filter::Clean)) {
        rows_ = std::make_shared<const RowSet>();
    } else if (filter_ == Filter::All) {
        rows_ = {index, &index->getRows()};
    } else if (filter_ == Filter::Failing) {
        rows_ = failingRows_;
    } else if (filter_ == Filter::Clean) {
        rows_ = std::make_shared<const RowSet>(RowSet(index->getRows()) -= run->result.quarantined);
    } else if (filter_ == Filter::Test && test) {
        rows_ = {run, &run->measurement.tests[*test].failing};
        label_ = tr("Failing: %1").arg(toSingleLine(run->suite.tests[*test].sentence.toString()));
    }
    emit filterChanged();
}

}  // namespace rowgate::ui
