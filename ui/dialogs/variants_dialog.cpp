#include "ui/dialogs/variants_dialog.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSignalBlocker>
#include <ranges>

#include "model/base/text.h"
#include "model/profile/profile.h"
#include "model/suite/fixes.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {
namespace {

constexpr std::size_t maxListedVariantGroups = 200;
constexpr int spellingColumn = 3;
constexpr int valueIndexRole = Qt::UserRole + 1;

QString describeVariantKind(VariantKind kind) {
    return std::array{VariantsDialog::tr("Case or spacing"), VariantsDialog::tr("Accents"),
                      VariantsDialog::tr("Word order"), VariantsDialog::tr("Spelling")}
        .at(std::to_underlying(kind));
}

}  // namespace

VariantsDialog::VariantsDialog(EditorContext& context, std::size_t column, QWidget* parent)
    : QDialog(parent), context_(context), mapping_{.column = column}, summary_(createLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Merge variants"));
    list_->setAccessibleName(tr("Groups of variants"));
    list_->setHeaderLabels({tr("Value"), tr("Rows"), tr("Differs by"), tr("Replace with")});
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int section : {1, 2}) list_->header()->setSectionResizeMode(section, QHeaderView::ResizeToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    applyButton_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    for (const auto& [label, state] : {std::pair(tr("Tick all"), Qt::Checked), {tr("Untick all"), Qt::Unchecked}}) {
        connect(buttons->addButton(label, QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                [this, checkState = state] {
                    for (int index = 0; index < list_->topLevelItemCount(); ++index)
                        list_->topLevelItem(index)->setCheckState(0, checkState);
                });
    }
    setLayout(
        createVBox({createHeading(toSingleLine(context.document.getSuite().fields[column].name)), summary_, list_,
                    createMutedLabel(
                        tr("The fix is saved in the suite and applies to every delivery. The source is not changed.")),
                    buttons},
                   16));
    layout()->setSpacing(10);
    applyButton_->setDefault(true);
    resize(fontMetrics().horizontalAdvance('n') * 100, fontMetrics().lineSpacing() * 32);
    connect(buttons, &QDialogButtonBox::accepted, this, &VariantsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QTreeWidget::itemChanged, this, &VariantsDialog::updateMapping);
    // The table may still be loading with the previous fix.
    connect(&context.session, &Session::cellsChanged, this, &VariantsDialog::startClustering);
    connect(&context.session, &Session::bindingChanged, this, &VariantsDialog::startClustering);
    connect(&context.document, &Document::changed, this, &QDialog::reject);
    startClustering();
}

void VariantsDialog::startClustering() {
    clusterJob_.discard();
    list_->clear();
    updateMapping();
    summary_->setText(tr("Reading the whole table…"));
    const Session& session = context_.session;
    const std::optional<std::size_t> position = session.getPosition(mapping_.column);
    if (!position || !session.getTable()) return;
    if (session.isMasked(*position)) {
        summary_->setText(tr("The column is sensitive, so its values are not shown."));
        return;
    }
    // A fix sees the text of a cell, before the column's type and `replace`.
    ColumnReadSpec spec = session.getReadSpec(*position);
    spec.format = {.nullValues = spec.format.nullValues};
    clusterJob_.start(
        [table = session.getTable(), spec, suite = context_.document.getSuite()](Progress& progress) {
            ColumnProfile profile = std::move(profileTable(*table, {spec}, progress).columns.front());
            std::erase_if(profile.values,
                          [&](const CountedValue& value) { return suite.mayContainSensitiveRows(value.text); });
            std::vector<VariantGroup> groups = clusterVariants(profile.values, progress);
            return Clusters{std::move(profile.values), std::move(groups), profile.isExact};
        },
        [this](Result<Clusters> clusters) {
            if (!clusters) {
                summary_->setText(toQString(clusters.error()));
                return;
            }
            clusters_ = std::move(*clusters);
            showGroups();
        });
}

void VariantsDialog::showGroups() {
    const std::size_t groupCount = clusters_.groups.size();
    QStringList sentences(groupCount == 0 ? tr("No value looks like a variant of another.")
                                          : tr("Tick the groups to merge, and choose or type the spelling of each. "
                                               "Untick a value to leave it as it is."));
    if (groupCount > maxListedVariantGroups) {
        sentences << tr("The first %1 of %2 groups are shown. Merge them to see the next.")
                         .arg(formatCount(maxListedVariantGroups), formatCount(groupCount));
    }
    if (!clusters_.hasAllValues)
        sentences << tr("The column has too many distinct values, so only the most common were compared.");
    summary_->setText(sentences.join(' '));
    {
        const QSignalBlocker blocker(list_);
        for (const VariantGroup& group : clusters_.groups | std::views::take(maxListedVariantGroups)) addGroup(group);
    }
    list_->expandAll();
}

void VariantsDialog::addGroup(const VariantGroup& group) {
    auto* groupItem = new QTreeWidgetItem(list_, {toSingleLine(clusters_.values[group.preferredIndex].text)});
    QFont boldFont = font();
    boldFont.setBold(true);
    groupItem->setFont(0, boldFont);
    groupItem->setCheckState(0, Qt::Unchecked);
    QComboBox* spelling = createComboBox();
    spelling->setAccessibleName(tr("Spelling of %1").arg(groupItem->text(0)));
    spelling->setEditable(true);
    spelling->setCompleter(nullptr);  // Completion would restore the case of an existing value.
    std::uint64_t rowCount = 0;
    const auto addValue = [&](std::size_t index, const QString& difference, bool isChecked) {
        const CountedValue& value = clusters_.values[index];
        auto* item = new QTreeWidgetItem(groupItem, {toSingleLine(value.text), formatCount(value.count), difference});
        item->setData(0, valueIndexRole, static_cast<qulonglong>(index));
        item->setCheckState(0, isChecked ? Qt::Checked : Qt::Unchecked);
        spelling->addItem(toQString(value.text));
        rowCount += value.count;
    };
    addValue(group.preferredIndex, {}, true);
    for (const Variant& variant : group.variants)
        addValue(variant.index, describeVariantKind(variant.kind), !variant.isAmbiguous);
    groupItem->setText(1, formatCount(rowCount));
    list_->setItemWidget(groupItem, spellingColumn, spelling);
    connect(spelling, &QComboBox::currentTextChanged, this, [this, groupItem] {
        groupItem->setCheckState(0, Qt::Checked);
        updateMapping();
    });
}

void VariantsDialog::updateMapping() {
    const QSignalBlocker blocker(list_);
    mapping_.values.clear();
    std::uint64_t cellCount = 0;
    for (int groupIndex = 0; groupIndex < list_->topLevelItemCount(); ++groupIndex) {
        QTreeWidgetItem* groupItem = list_->topLevelItem(groupIndex);
        const auto* box = qobject_cast<QComboBox*>(list_->itemWidget(groupItem, spellingColumn));
        const std::string spelling = box->currentText().toStdString();
        const bool isMerged = groupItem->checkState(0) == Qt::Checked && !trimWhitespace(spelling).empty();
        for (int index = 0; index < groupItem->childCount(); ++index) {
            QTreeWidgetItem* item = groupItem->child(index);
            const CountedValue& value = clusters_.values[item->data(0, valueIndexRole).toULongLong()];
            const bool isReplaced = isMerged && item->checkState(0) == Qt::Checked && value.text != spelling;
            item->setText(spellingColumn, isReplaced ? toSingleLine(spelling) : QString());
            if (!isReplaced) continue;
            mapping_.values[value.text] = spelling;
            cellCount += value.count;
        }
    }
    applyButton_->setText(
        toQString(Message::tr("Change %# [cell|cells]", nullptr, static_cast<std::int64_t>(cellCount))));
    applyButton_->setEnabled(cellCount > 0);
}

void VariantsDialog::accept() {
    if (mapping_.values.empty()) return;
    disconnect(&context_.document, nullptr, this, nullptr);
    disconnect(&context_.session, nullptr, this, nullptr);
    const YamlNode node = createFixNode(mapping_, context_.document.getSuite());
    context_.document.edit(windowTitle(), [&](YamlNode& root) { appendFix(root, node); });
    QDialog::accept();
}

}  // namespace rowgate::ui
