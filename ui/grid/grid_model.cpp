#include "ui/grid/grid_model.h"

#include <algorithm>
#include <utility>

#include "model/base/text.h"
#include "model/recheck/returned_file_comparer.h"
#include "ui/common/text.h"

namespace rowgate::ui {

GridModel::GridModel(EditorContext& context) : context_(context), failures_(context.session) {
    fetchTimer_.setSingleShot(true);
    connect(&fetchTimer_, &QTimer::timeout, this, &GridModel::fetchRows);
    const auto clearCache = [this] {
        readJob_.discard();
        rowCache_.clear();
        requested_.clear();
        failures_.clear();
    };
    connect(&context.session, &Session::tableChanged, this, clearCache);
    connect(&context.session, &Session::cellsChanged, this, clearCache);
    for (const auto signal : {&Session::runChanged, &Session::previewChanged, &Session::bindingChanged,
                              &Session::indexChanged, &Session::maskingChanged}) {
        connect(&context.session, signal, this, [this] {
            failures_.clear();
            emitDataChanged();
        });
    }
}

void GridModel::setRows(std::shared_ptr<const RowSet> rows) {
    beginResetModel();
    rows_ = std::move(rows);
    totalRows_ = static_cast<std::int64_t>(rows_->size());
    offset_ = 0;
    const auto& table = context_.session.getDisplayedTable();
    columnCount_ = table ? static_cast<int>(table->getLayout().getWidth()) : 0;
    endResetModel();
}

void GridModel::setOffset(std::int64_t offset) {
    offset_ = std::clamp<std::int64_t>(offset, 0, totalRows_ - rowCount());
    emitDataChanged();
}

void GridModel::setSearchText(const QString& text) {
    searchText_ = text;
    emitDataChanged();
}

void GridModel::emitDataChanged() {
    if (rowCount() == 0 || columnCount_ == 0) return;
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount_ - 1));
}

const Row* GridModel::getRow(int row) const {
    const RowNumber number = getRowNumber(row);
    if (const auto cached = rowCache_.find(number); cached != rowCache_.end()) return &cached->second;
    requested_.insert(number);
    if (!fetchTimer_.isActive()) fetchTimer_.start();
    return nullptr;
}

void GridModel::fetchRows() {
    constexpr std::size_t readAhead = 40;
    const auto& index = context_.session.getIndex();
    if (readJob_.isRunning() || requested_.empty() || !index) return;
    std::set<RowNumber> requested = std::exchange(requested_, {});
    for (const RowNumber number : rows_->getRowsFrom(*requested.rbegin(), readAhead)) requested.insert(number);
    std::erase_if(requested,
                  [&](RowNumber number) { return rowCache_.contains(number) || !index->getRows().contains(number); });
    if (requested.empty()) return;
    readJob_.start([index, numbers = std::vector(requested.begin(), requested.end())](
                       Progress&) { return index->readRows(numbers); },
                   [this](Result<std::vector<Row>> rows) {
                       constexpr std::size_t maxCached = 1000;
                       if (!rows) return;  // The file has changed, which the session reports.
                       if (rowCache_.size() > maxCached) rowCache_.clear();
                       for (Row& row : *rows) rowCache_[row.number] = std::move(row);
                       requested_.clear();
                       emitDataChanged();
                       emit rowsRead();
                   });
}

std::string GridModel::getCellText(const Row& row, std::size_t position, const Layout& layout) {
    if (position >= row.cells.size()) return {};
    if (position + 1 < layout.getWidth() || !row.isMalformed()) return row.cells[position];
    return join({row.cells.begin() + static_cast<std::ptrdiff_t>(position), row.cells.end()},
                std::string(1, layout.getSeparator()));
}

int GridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(std::min<std::int64_t>(totalRows_, windowRows));
}

int GridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columnCount_;
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Session& session = context_.session;
    const auto position = static_cast<std::size_t>(index.column());
    if (role == Qt::TextAlignmentRole) {
        const std::optional<std::size_t> column = session.getColumnAt(position);
        const bool isNumeric = column && isNumber(context_.document.getSuite().fields[*column].format.type);
        return static_cast<int>((isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    }
    const bool isSupported = role == Qt::DisplayRole || role == Qt::EditRole || role == Qt::ToolTipRole ||
                             role == Qt::AccessibleDescriptionRole || role == statusColorRole ||
                             role == suggestedValueRole;
    const Row* row = isSupported && session.getDisplayedTable() ? getRow(index.row()) : nullptr;
    if (row == nullptr) return {};
    std::string cell = getCellText(*row, position, session.getDisplayedTable()->getLayout());
    if (session.isMasked(position, *row) && !cell.empty()) cell = maskText;
    if (role == Qt::EditRole) return toQString(cell);
    if (role == Qt::DisplayRole) return toSingleLine(cell);
    if (role == statusColorRole) return static_cast<int>(getCellColor(*row, position, cell));
    const QString suggestion = getSuggestionText(*row, position);
    if (role == suggestedValueRole) return suggestion.isEmpty() ? QVariant() : suggestion;
    QString reasons = failures_.getReasons(*row, position);
    if (!suggestion.isEmpty()) reasons += '\n' + tr("Suggested value: %1. Right-click to apply it.").arg(suggestion);
    if (role == Qt::AccessibleDescriptionRole) return reasons;
    constexpr std::size_t elisionLength = 24;
    return toToolTip(reasons.isEmpty() && cell.size() > elisionLength ? toQString(cell) : reasons);
}

StatusColor GridModel::getCellColor(const Row& row, std::size_t position, const std::string& cell) const {
    const bool isHighlighted = std::ranges::contains(context_.selection.getHighlightedPositions(), position) ||
                               (!searchText_.isEmpty() && toQString(cell).contains(searchText_, Qt::CaseInsensitive));
    const StatusColor highlight = isHighlighted ? StatusColor::Accent : StatusColor::Default;
    return std::max(failures_.getColor(row.number, position),
                    isCorrected(row.number, position) ? StatusColor::Success : highlight);
}

QString GridModel::getSuggestionText(const Row& row, std::size_t position) const {
    const std::optional<std::string> value = failures_.getSuggestedValue(row, position);
    if (!value) return {};
    return value->empty() ? tr("(empty)") : toSingleLine(*value);
}

void GridModel::applySuggestedValue(const QModelIndex& index) {
    if (!flags(index).testFlag(Qt::ItemIsEditable)) return;
    Session& session = context_.session;
    const Row row = rowCache_.at(getRowNumber(index.row()));
    const auto position = static_cast<std::size_t>(index.column());
    // Unlike typed text, the value already has the column's format.
    if (const std::optional<std::string> value = failures_.getSuggestedValue(row, position))
        session.getCorrections().correctCell(*session.getRun(), session.getTablePath(), row, position, *value);
}

bool GridModel::isCorrected(RowNumber number, std::size_t position) const {
    const auto& cells = context_.session.getDisplayedTable()->getOverlay().cells;
    return cells.contains(number) && cells.at(number).contains(position);
}

Qt::ItemFlags GridModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags baseFlags = QAbstractTableModel::flags(index);
    const auto position = static_cast<std::size_t>(index.column());
    const auto row =
        index.isValid() && context_.session.getRun() ? rowCache_.find(getRowNumber(index.row())) : rowCache_.end();
    if (row == rowCache_.end() || context_.session.isMasked(position, row->second)) return baseFlags;
    if (row->second.isMalformed() &&
        (context_.session.getRun()->measurement.binding.hasForbidden() ||
         !isMalformedCell(context_.session.getDisplayedTable()->getLayout(), row->second, position)))
        return baseFlags;
    return failures_.getColor(row->first, position) != StatusColor::Default || isCorrected(row->first, position)
               ? baseFlags | Qt::ItemIsEditable
               : baseFlags;
}

bool GridModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, Qt::EditRole))
        return false;
    const auto position = static_cast<std::size_t>(index.column());
    const std::string text = value.toString().toStdString();
    const auto correctCell = [&session = context_.session, row = rowCache_.at(getRowNumber(index.row())),
                              position](const std::string& cell) {
        if (session.getRun())
            session.getCorrections().correctCell(*session.getRun(), session.getTablePath(), row, position, cell);
    };
    const CellFormat format = context_.session.getReadSpec(position).format;
    const std::optional<AmbiguousNumber> number =
        isNumber(format.type) ? AmbiguousNumber::parse(trimWhitespace(text)) : std::nullopt;
    const bool parsesAsTyped =
        number && !context_.session.getDisplayedTable()->getLayout().dialect.isSpooled &&
        parseCellText(number->text, format).number == parsePlainNumber(number->getInterpretations().front());
    if (!number || parsesAsTyped) {
        correctCell(text);
        return true;
    }
    emit questionRaised(toQString(number->getQuestion()),
                        number->getAnswers([correctCell, format](const std::string& answer) {
                            correctCell(formatTypedCell(answer, SourceCellType::Number, format));
                        }));
    return false;
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const auto& table = context_.session.getDisplayedTable();
    if (!table) return {};
    if (orientation == Qt::Horizontal) {
        const bool exists = static_cast<std::size_t>(section) < table->getLayout().getWidth();
        return role == Qt::DisplayRole && exists ? toSingleLine(table->getLayout().getName(section)) : QVariant();
    }
    if (section < 0 || section >= rowCount()) return {};
    if (role == Qt::DisplayRole) return QString::number(getRowNumber(section));
    if (role == statusColorRole) return static_cast<int>(failures_.getColor(getRowNumber(section), {}));
    const Row* row = role == Qt::ToolTipRole ? getRow(section) : nullptr;
    return row == nullptr ? QVariant() : toToolTip(failures_.getReasons(*row, {}));
}

}  // namespace rowgate::ui
