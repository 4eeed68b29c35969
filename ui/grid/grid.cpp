#include "ui/grid/grid.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QItemSelectionRange>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSignalBlocker>
#include <QStyledItemDelegate>
#include <algorithm>
#include <limits>
#include <utility>

#include "model/output/failure_writer.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/grid/column_menu.h"

namespace rowgate::ui {

namespace {

constexpr const char* suggestionArrow = " →";

/// The text that follows the cell at `index`; empty if it has no suggested value.
QString getSuggestionHint(const QModelIndex& index) {
    const QVariant value = index.data(GridModel::suggestedValueRole);
    return value.isValid() ? QString(suggestionArrow) + ' ' + value.toString() : QString();
}

/// Marks a failing cell with a tint and, for colour-blind users, a bar.
class CellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Fills `editor` only once: dataChanged is emitted whenever rows are read, even during editing.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!editor->property("isFilled").toBool()) QStyledItemDelegate::setEditorData(editor, index);
        editor->setProperty("isFilled", true);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto color = static_cast<StatusColor>(index.data(statusColorRole).toInt());
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (color != StatusColor::Default || isSelected)
            painter->fillRect(option.rect,
                              getBackgroundColor(color == StatusColor::Default ? StatusColor::Accent : color));
        if (color > StatusColor::Accent)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), getTextColor(color));
        const QRect textRect = paintSuggestion(*painter, option, index, option.rect.adjusted(7, 0, -7, 0));
        painter->setPen(getTextColor(StatusColor::Default));
        painter->drawText(textRect, index.data(Qt::TextAlignmentRole).toInt(),
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, textRect.width()));
        if (!isSelected) return;
        painter->setPen(getTextColor(StatusColor::Accent));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }

private:
    /// Paints the suggested value, if any, at the right of `textRect`. Returns the area that remains for the cell text.
    static QRect paintSuggestion(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index,
                                 const QRect& textRect) {
        const QString hint = getSuggestionHint(index);
        if (hint.isEmpty()) return textRect;
        const QFontMetrics& metrics = option.fontMetrics;
        // The cell text has priority, but the arrow is always visible.
        const int freeWidth = textRect.width() - metrics.horizontalAdvance(index.data().toString()) - 2;
        const int arrowWidth = metrics.horizontalAdvance(suggestionArrow) + 1;
        const int width = std::max(arrowWidth, std::min(freeWidth, metrics.horizontalAdvance(hint) + 1));
        const QString elided = metrics.elidedText(hint, Qt::ElideRight, width);
        painter.setPen(getTextColor(StatusColor::Success));
        painter.drawText(textRect, Qt::AlignRight | Qt::AlignVCenter,
                         elided.startsWith(suggestionArrow) ? elided : suggestionArrow);
        return textRect.adjusted(0, 0, -width, 0);
    }
};

std::string formatAsTsv(const std::vector<Row>& rows, int left, int right, const Layout& layout,
                        const std::vector<bool>& hidden, const Suite& suite) {
    std::string text;
    for (const Row& row : rows) {
        if (&row != &rows.front()) text += '\n';
        for (int position = left; position <= right; ++position) {
            if (position > left) text += '\t';
            const bool isHidden = row.isMalformed() || suite.mayContainSensitiveRows(row.cells[position])
                                      ? std::ranges::contains(hidden, true)
                                      : hidden[position];
            appendSpreadsheetCell(
                text, isHidden ? std::string(maskText) : GridModel::getCellText(row, position, layout), '\t');
        }
    }
    return text;
}

}  // namespace

Grid::Grid(EditorContext& context) : context_(context), model_(context), header_(new ColumnHeader(context)) {
    setAccessibleName(tr("The table's rows"));
    setHorizontalHeader(header_);
    setVerticalHeader(new RowHeader);
    setModel(&model_);
    setItemDelegate(new CellDelegate(this));
    setFrameShape(NoFrame);
    setSelectionMode(ContiguousSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scrollBar_->setAccessibleName(tr("Scroll position"));
    // Qt would select the whole column.
    disconnect(header_, SIGNAL(sectionPressed(int)), this, nullptr);

    connect(scrollBar_, &QScrollBar::valueChanged, this, [this](int top) { scrollToIndex(top); });
    // Queued, so that the model's window never moves while the view is scrolling.
    connect(
        verticalScrollBar(), &QScrollBar::valueChanged, this,
        [this] { scrollToIndex(model_.getOffset() + verticalScrollBar()->value()); }, Qt::QueuedConnection);
    connect(header_, &QHeaderView::sectionResized, this, [this](int section, int, int size) {
        if (section < std::ssize(widths_)) widths_[section] = size;
    });
    connect(header_, &ColumnHeader::menuRequested, this, [this](std::size_t position, const QPoint& point) {
        (new ColumnMenu(context_, position, nullptr, this))->popup(point);
    });
    connect(&model_, &GridModel::questionRaised, this,
            [this](const QString& question, const std::vector<QuestionAnswer>& answers) {
                askQuestion(this, question, answers);
            });
    connect(&model_, &GridModel::rowsRead, this, &Grid::fitColumns);
    connect(&model_, &GridModel::dataChanged, this, [this] { verticalHeader()->viewport()->update(); });
    connect(&model_, &GridModel::rowsRead, this, &Grid::fitSuggestions);
    connect(&context.session, &Session::runChanged, this, &Grid::fitSuggestions, Qt::QueuedConnection);
    connect(&context.selection, &Selection::filterChanged, this, &Grid::fitSuggestions, Qt::QueuedConnection);
    connect(&context.session, &Session::bindingChanged, this, &Grid::fitColumns);
    connect(&context.session, &Session::stateChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&context.session, &Session::tableChanged, this, [this] {
        isFitted_ = false;
        widths_.clear();
        scrollToIndex(0);
    });
    connect(&context.selection, &Selection::filterChanged, this, &Grid::syncWithFilter);
    connect(&context.selection, &Selection::rowChanged, this, [this] {
        const std::optional<RowNumber> number = context_.selection.getRow();
        if (number && (!currentIndex().isValid() || model_.getRowNumber(currentIndex().row()) != number))
            goToRow(*number);
    });
    connect(&context.selection, &Selection::positionChanged, this, [this] {
        if (const auto position = context_.selection.getPosition()) scrollToColumn(static_cast<int>(*position));
        viewport()->update();
    });
}

int Grid::countVisibleRows() const {
    return std::max(1, viewport()->height() / verticalHeader()->defaultSectionSize());
}

void Grid::syncWithFilter() {
    const Selection& selection = context_.selection;
    viewport()->update();
    if (selection.getRows() == model_.getRows()) return;
    const std::pair filterKey(selection.getFilter(),
                              selection.getFilter() == Selection::Filter::Search ? selection.getFilterLabel() : "");
    const bool keepsScroll = std::exchange(filterKey_, filterKey) == filterKey && rowAt(0) >= 0;
    const RowNumber top = keepsScroll ? model_.getRowNumber(rowAt(0)) : 0;
    const int left = horizontalScrollBar()->value();
    const std::vector<int> widths = widths_;

    model_.setRows(selection.getRows());
    for (int section = 0; section < std::ssize(widths); ++section) setColumnWidth(section, widths[section]);
    const QString lastNumber =
        model_.getTotalRows() == 0 ? "" : QString::number(model_.getRows()->at(model_.getTotalRows() - 1));
    verticalHeader()->setFixedWidth(
        fontMetrics().horizontalAdvance('0') * (std::max(3, static_cast<int>(lastNumber.size())) * 9 + 16) / 8 + 4);
    updateGeometries();
    horizontalScrollBar()->setValue(left);
    scrollToIndex(static_cast<std::int64_t>(model_.getRows()->countBefore(top)));

    const std::optional<RowNumber> current = selection.getRow();
    if (!current || !model_.getRows()->contains(*current)) return;
    const auto rowIndex = static_cast<std::int64_t>(model_.getRows()->countBefore(*current));
    const auto position = static_cast<int>(selection.getPosition().value_or(0));
    if (!keepsScroll) {
        setCurrentCell(rowIndex, position);
    } else if (rowIndex >= model_.getOffset() && rowIndex < model_.getOffset() + model_.rowCount()) {
        const QScopedValueRollback guard(isSliding_, true);
        setCurrentIndex(model_.index(static_cast<int>(rowIndex - model_.getOffset()), position));
    }
}

void Grid::updateGeometries() {
    QTableView::updateGeometries();
    const QSignalBlocker blocker(scrollBar_);
    scrollBar_->setRange(0, static_cast<int>(std::clamp<std::int64_t>(
                                model_.getTotalRows() - model_.rowCount() + verticalScrollBar()->maximum(), 0,
                                std::numeric_limits<int>::max())));
    scrollBar_->setPageStep(countVisibleRows());
}

void Grid::scrollToIndex(std::int64_t top) {
    constexpr int windowMargin = 1000;
    const QScopedValueRollback guard(isSliding_, true);
    top = std::clamp<std::int64_t>(top, 0, scrollBar_->maximum());
    const std::int64_t oldOffset = model_.getOffset();
    if (top < oldOffset + windowMargin || top > oldOffset + model_.rowCount() - windowMargin)
        model_.setOffset(top - GridModel::windowRows / 2);
    if (const std::int64_t shift = oldOffset - model_.getOffset(); shift != 0) {
        // Shift the selection with its rows, and clear it when they leave the window.
        const auto shiftIndex = [&](const QModelIndex& cell) {
            return model_.index(static_cast<int>(std::clamp<std::int64_t>(cell.row() + shift, -1, model_.rowCount())),
                                cell.column());
        };
        const QItemSelectionRange range = selectionModel()->selection().value(0);
        selectionModel()->setCurrentIndex(shiftIndex(currentIndex()), QItemSelectionModel::NoUpdate);
        selectionModel()->select(QItemSelection(shiftIndex(range.topLeft()), shiftIndex(range.bottomRight())),
                                 QItemSelectionModel::ClearAndSelect);
    }
    verticalScrollBar()->setValue(static_cast<int>(top - model_.getOffset()));
    const QSignalBlocker blocker(scrollBar_);
    scrollBar_->setValue(static_cast<int>(top));
    if (top < model_.getTotalRows()) context_.session.setVisibleRow(model_.getRows()->at(top));
}

void Grid::scrollTo(const QModelIndex& index, ScrollHint /*hint*/) {
    if (!index.isValid()) return;
    verticalScrollBar()->setValue(
        std::clamp(verticalScrollBar()->value(), index.row() - countVisibleRows() + 1, index.row()));
    scrollToColumn(index.column());
}

void Grid::scrollToColumn(int position) {
    const int left = header_->sectionPosition(position);
    if (left < 0) return;
    horizontalScrollBar()->setValue(
        std::min(left, std::max(horizontalScrollBar()->value(), left + columnWidth(position) - viewport()->width())));
}

void Grid::setCurrentCell(std::int64_t rowIndex, int position) {
    if (rowIndex < scrollBar_->value() || rowIndex >= scrollBar_->value() + countVisibleRows())
        scrollToIndex(rowIndex - countVisibleRows() / 3);
    setCurrentIndex(model_.index(static_cast<int>(rowIndex - model_.getOffset()), position));
}

void Grid::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    if (isSliding_ || !current.isValid()) return;
    QTableView::currentChanged(current, previous);
    context_.selection.setRow(model_.getRowNumber(current.row()));
    context_.selection.setPosition(current.column());
}

void Grid::goToRow(RowNumber number) {
    if (!model_.getRows()->contains(number)) context_.selection.setFilter(Selection::Filter::All);
    if (model_.getTotalRows() == 0) return;
    const auto rowIndex = static_cast<std::int64_t>(model_.getRows()->countBefore(number));
    setCurrentCell(std::min(rowIndex, model_.getTotalRows() - 1),
                   static_cast<int>(context_.selection.getPosition().value_or(0)));
}

void Grid::goToFailure(bool isForward) {
    RowSet failing = context_.selection.getFailingRows();
    failing &= *model_.getRows();
    const std::uint64_t count = failing.size();
    if (count == 0) {
        emit context_.statusMessagePosted(tr("None of these rows fails."));
        return;
    }
    const RowNumber from = context_.selection.getRow().value_or(0);
    const std::uint64_t rowIndex =
        (isForward ? failing.countBefore(from + 1) : failing.countBefore(from) + count - 1) % count;
    const RowNumber number = failing.at(rowIndex);
    const CellFailureCache marks(context_.session);
    int position = 0;
    while (position + 1 < model_.columnCount() && marks.getColor(number, position) == StatusColor::Default) ++position;
    setCurrentCell(static_cast<std::int64_t>(model_.getRows()->countBefore(number)), position);
    setFocus();
    emit context_.statusMessagePosted(tr("Failing row %1 of %2.").arg(formatCount(rowIndex + 1), formatCount(count)));
}

void Grid::copySelection() {
    const QItemSelectionRange range = selectionModel()->selection().value(0);
    if (!range.isValid() || !context_.session.isIndexComplete()) return;
    std::vector<bool> hidden(model_.columnCount());
    for (std::size_t position = 0; position < hidden.size(); ++position)
        hidden[position] = context_.session.isMasked(position);
    copyJob_.start(
        [hidden, suite = context_.document.getSuite(), index = context_.session.getIndex(),
         table = context_.session.getTable(),
         numbers = model_.getRows()->getRowsFrom(model_.getRowNumber(range.top()), range.height()), left = range.left(),
         right = range.right()](Progress&) {
            return toQString(formatAsTsv(index->readRows(numbers), left, right, table->getLayout(), hidden, suite));
        },
        [this, count = range.height()](const Result<QString>& text) {
            if (text) QApplication::clipboard()->setText(*text);
            const QString message = count == GridModel::windowRows
                                        ? tr("Copied %1, the maximum. Export saves every row.")
                                        : tr("Copied %1.");
            emit context_.statusMessagePosted(text ? message.arg(formatRowCount(count)) : toQString(text.error()));
        });
}

void Grid::keyPressEvent(QKeyEvent* event) {
    const bool toStart = event->matches(QKeySequence::MoveToStartOfDocument);
    if (event->matches(QKeySequence::Copy)) {
        copySelection();
    } else if ((toStart || event->matches(QKeySequence::MoveToEndOfDocument)) && model_.getTotalRows() > 0) {
        setCurrentCell(toStart ? 0 : model_.getTotalRows() - 1, std::max(0, currentIndex().column()));
    } else if (event->text().isEmpty() || !event->text().front().isPrint()) {
        // A printable key would start Qt's keyboard search through every row.
        QTableView::keyPressEvent(event);
    }
}

void Grid::contextMenuEvent(QContextMenuEvent* event) {
    const bool isKeyboard = event->reason() == QContextMenuEvent::Keyboard;
    const QModelIndex cell = isKeyboard ? currentIndex() : indexAt(event->pos());
    if (!cell.isValid()) return;
    auto* menu = new ColumnMenu(context_, cell.column(), model_.getRow(cell.row()), this);
    if (const QVariant value = cell.data(GridModel::suggestedValueRole);
        value.isValid() && cell.flags().testFlag(Qt::ItemIsEditable)) {
        QAction* apply =
            createAction(menu, "remedy", escapeMnemonics(tr("Use the suggested value: %1").arg(value.toString())), {},
                         [this, cell] { model_.applySuggestedValue(cell); });
        QAction* first = menu->actions().value(0);
        menu->insertAction(first, apply);
        menu->insertSeparator(first);
    }
    menu->addSeparator();
    if (cell.flags().testFlag(Qt::ItemIsEditable))
        menu->addAction(tr("Correct this cell"), this, [this, cell] { edit(cell); }, Qt::QueuedConnection);
    menu->addAction(tr("Copy"), this, &Grid::copySelection);
    menu->popup(isKeyboard ? viewport()->mapToGlobal(visualRect(cell).bottomLeft()) : event->globalPos());
}

/// Uses the visible rows. Once fitted with a schema, only non-text columns grow, as they are useless when elided.
void Grid::fitColumns() {
    constexpr int maxWidth = 280;
    if (!context_.session.getDisplayedTable()) return;
    std::vector<const Row*> sample;
    for (int index = verticalScrollBar()->value(), end = std::min(model_.rowCount(), index + countVisibleRows() + 20);
         index < end; ++index) {
        if (const Row* sampleRow = model_.getRow(index); sampleRow != nullptr && !sampleRow->isMalformed())
            sample.push_back(sampleRow);
    }
    widths_.resize(model_.columnCount());
    for (int section = 0; section < model_.columnCount(); ++section) {
        const std::optional<std::size_t> column = context_.session.getColumnAt(section);
        if (isFitted_ && (!column || context_.document.getSuite().fields[*column].format.type == Type::Text)) continue;
        std::string_view longest;
        for (const Row* sampleRow : sample) {
            if (section < std::ssize(sampleRow->cells) && sampleRow->cells[section].size() > longest.size())
                longest = sampleRow->cells[section];
        }
        const int minWidth = isFitted_ ? widths_[section] : std::min(maxWidth, header_->getPreferredWidth(section));
        widths_[section] =
            std::max(minWidth, std::min(maxWidth, fontMetrics().horizontalAdvance(toSingleLine(longest, 60)) + 24));
        setColumnWidth(section, widths_[section]);
    }
    isFitted_ = isFitted_ || (!sample.empty() && !context_.document.getSuite().fields.empty());
}

/// Widens the columns whose visible cells have suggested values, so that both texts fit.
void Grid::fitSuggestions() {
    constexpr int maxWidth = 380;
    const int top = verticalScrollBar()->value();
    const int end = std::min(model_.rowCount(), top + countVisibleRows() + 1);
    const auto selected = static_cast<int>(context_.selection.getPosition().value_or(0));
    const bool wasSelectedVisible =
        columnViewportPosition(selected) >= 0 && columnViewportPosition(selected) < viewport()->width();
    bool isResized = false;
    const CellFailureCache failures(context_.session);
    for (int rowIndex = top; rowIndex < end && context_.session.isCurrent(); ++rowIndex) {
        if (failures.getColor(model_.getRowNumber(rowIndex), {}) == StatusColor::Default) continue;
        for (int section = 0; section < model_.columnCount(); ++section) {
            const QModelIndex cell = model_.index(rowIndex, section);
            const QString hint = getSuggestionHint(cell);
            if (hint.isEmpty()) continue;
            const int width = std::min(maxWidth, fontMetrics().horizontalAdvance(cell.data().toString() + hint) + 24);
            if (width <= columnWidth(section)) continue;
            setColumnWidth(section, width);
            isResized = true;
        }
    }
    if (!isResized || !wasSelectedVisible) return;
    updateGeometries();
    scrollToColumn(selected);
}

QString Grid::getPlaceholder() const {
    const Session& session = context_.session;
    if (!session.getTable())
        return session.getProgress() != nullptr ? tr("Opening the table…")
                                                : tr("The table's rows show here once it can be read.");
    if (context_.selection.isSearching()) return tr("Finding the rows…");
    if (context_.selection.getFilter() == Selection::Filter::All) return tr("The table has no rows.");
    if (!session.getRun() || session.isProvisional()) return tr("These rows show once the table has been checked.");
    return context_.selection.getFilter() == Selection::Filter::Failing ? tr("No row fails.")
                                                                        : tr("There are no such rows.");
}

void Grid::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_.getTotalRows() == 0) paintPlaceholder(viewport(), getPlaceholder());
}

}  // namespace rowgate::ui
