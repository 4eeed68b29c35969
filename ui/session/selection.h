#pragma once

#include <QObject>
#include <functional>

#include "model/profile/row_search.h"
#include "ui/session/session.h"

namespace rowgate::ui {

/// Identifies a part of the suite. `kind` distinguishes the tests generated from one column or the schema.
struct SuiteItem {
    Origin origin{Origin::Part::Schema};
    std::string kind{};

    static SuiteItem fromTest(const Test& test);

    /// Returns an index into `suite.tests`.
    [[nodiscard]] std::optional<std::size_t> findTest(const Suite& suite) const;

    bool operator==(const SuiteItem&) const = default;
};

/// The selected suite item and cell, and the grid's row filter. GUI thread.
class Selection : public QObject {
    Q_OBJECT

public:
    enum class Filter : std::uint8_t { All, Failing, Clean, Test, Search };

    Selection(const Document& document, const Session& session);

    [[nodiscard]] const SuiteItem& getItem() const { return item_; }
    void select(const SuiteItem& item);

    /// Returns the selected item or, if that is a column, its test with the worst outcome.
    [[nodiscard]] SuiteItem getTestItem() const;

    /// Selects `item` and filters the grid to its failing rows, if any.
    void inspectItem(const SuiteItem& item);

    /// The selected test's index in the session's run; `nullopt` if that run is out of date.
    [[nodiscard]] std::optional<std::size_t> getTestIndex() const { return findCurrentTest(item_); }
    [[nodiscard]] std::optional<std::size_t> findCurrentTest(const SuiteItem& item) const;

    /// Like `findCurrentTest`, but also searches an out-of-date run.
    [[nodiscard]] std::optional<std::size_t> findLastRunTest(const SuiteItem& item) const;

    [[nodiscard]] std::optional<std::size_t> getPosition() const { return position_; }
    [[nodiscard]] std::optional<RowNumber> getRow() const { return row_; }
    void setPosition(std::size_t position);
    void setRow(std::optional<RowNumber> row);

    [[nodiscard]] Filter getFilter() const { return filter_; }
    [[nodiscard]] const QString& getFilterLabel() const { return label_; }
    [[nodiscard]] const std::shared_ptr<const RowSet>& getRows() const { return rows_; }

    /// Includes rows with only warnings.
    [[nodiscard]] const RowSet& getFailingRows() const { return *failingRows_; }

    void setFilter(Filter filter);
    void showRows(const QString& label, RowSet rows);

    /// Runs `search` on a worker thread and filters the grid to its result.
    void findRows(const QString& label, std::function<RowSet(Progress&)> search);

    /// Scrolls to the first of the columns at `positions`, and highlights them until the filter changes.
    void highlightColumns(std::vector<std::size_t> positions);
    [[nodiscard]] const std::vector<std::size_t>& getHighlightedPositions() const { return highlightedPositions_; }

    void filterByCell(const QString& label, std::size_t position, CellPredicate test);
    void filterByCell(std::size_t position, State state);
    [[nodiscard]] bool isSearching() const { return searchJob_.isRunning(); }

signals:
    void itemChanged();
    void positionChanged();
    void rowChanged();
    void filterChanged();

private:
    void applyFilter();

    const Document& document_;
    const Session& session_;
    SuiteItem item_;
    std::optional<std::size_t> position_;
    std::optional<RowNumber> row_;

    Filter filter_ = Filter::All;
    SuiteItem filterItem_;
    QString label_;
    std::vector<std::size_t> highlightedPositions_;
    std::shared_ptr<const RowSet> rows_ = std::make_shared<const RowSet>();
    std::shared_ptr<const RowSet> failingRows_ = rows_;
    BackgroundJob searchJob_{BackgroundJob::Priority::Low};
};

}  // namespace rowgate::ui
