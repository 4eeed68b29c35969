#pragma once

#include <QAbstractTableModel>
#include <QTimer>
#include <set>
#include <unordered_map>

#include "ui/common/question.h"
#include "ui/common/widgets.h"
#include "ui/grid/cell_failure_cache.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// A sliding window over the filtered rows, as a view cannot hold 100 million. A worker thread reads cells on demand.
class GridModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    static constexpr int windowRows = 100'000;
    /// The item data role for a failing cell's suggested value, on one line. Invalid if there is none.
    static constexpr int suggestedValueRole = statusColorRole + 1;

    explicit GridModel(EditorContext& context);

    void setRows(std::shared_ptr<const RowSet> rows);
    [[nodiscard]] const std::shared_ptr<const RowSet>& getRows() const { return rows_; }
    [[nodiscard]] std::int64_t getTotalRows() const { return totalRows_; }

    /// Returns the number of rows before the window.
    [[nodiscard]] std::int64_t getOffset() const { return offset_; }
    void setOffset(std::int64_t offset);

    [[nodiscard]] RowNumber getRowNumber(int row) const { return rows_->at(offset_ + row); }

    /// Returns null until the row has been read.
    [[nodiscard]] const Row* getRow(int row) const;

    /// Applies the suggested value of `index`, if any, as a correction.
    void applySuggestedValue(const QModelIndex& index);

    /// Highlights the cells that contain `text`.
    void setSearchText(const QString& text);

    /// The last column includes the extra cells of a row that is too long.
    [[nodiscard]] static std::string getCellText(const Row& row, std::size_t position, const Layout& layout);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    /// Only failing or corrected cells are editable.
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void rowsRead();
    /// Emitted for an ambiguous typed value, which is applied only through one of `answers`.
    void questionRaised(const QString& question, const std::vector<QuestionAnswer>& answers);

private:
    void fetchRows();
    void emitDataChanged();
    [[nodiscard]] StatusColor getCellColor(const Row& row, std::size_t position, const std::string& cell) const;
    [[nodiscard]] QString getSuggestionText(const Row& row, std::size_t position) const;
    [[nodiscard]] bool isCorrected(RowNumber number, std::size_t position) const;

    EditorContext& context_;
    CellFailureCache failures_;
    std::shared_ptr<const RowSet> rows_ = std::make_shared<const RowSet>();
    std::int64_t totalRows_ = 0;
    std::int64_t offset_ = 0;
    int columnCount_ = 0;
    QString searchText_;
    std::unordered_map<RowNumber, Row> rowCache_;
    mutable std::set<RowNumber> requested_;
    mutable QTimer fetchTimer_;
    BackgroundJob readJob_;
};

}  // namespace rowgate::ui
