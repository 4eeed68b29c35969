#include "ui/dialogs/fix_dialog.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <algorithm>

#include "model/base/text.h"
#include "model/suite/fixes.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

FixDialog::FixDialog(EditorContext& context, std::size_t column, Fix::Kind kind, QWidget* parent)
    : QDialog(parent), context_(context), column_(column), kind_(kind), summary_(createLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    const Parameter::Choice kindChoice = getFixKindParameter().choices.at(std::to_underlying(kind));
    const std::string name = context.document.getSuite().fields[column].name;
    setWindowTitle(toQString(kindChoice.label));
    node_ = YamlNode::makeMap({{"kind", std::string(kindChoice.value)}, {"column", name}});
    for (const Parameter& parameter : getFixParameters(kind)) {
        if (!parameter.label.empty()) addParameterField(parameter);
    }
    QStringList headers{tr("Row"), tr("Before"), tr("After")};
    if (kind == Fix::Kind::Split) {
        headers = {tr("Row"), tr("Before"), tr("First column"), tr("Second column")};
        node_.set("into", YamlNode::makeList({name + "_1", name + "_2"}));
        for (const int part : {0, 1}) {
            addLineEdit(headers[2 + part], toQString(node_["into"].items[part].text), {},
                        [this, part](const std::string& text) {
                            node_.getOrInsert("into").items[part].text = trimWhitespace(text);
                        });
        }
    }
    examples_->setAccessibleName(tr("Preview"));
    examples_->setRootIsDecorated(false);
    examples_->setAlternatingRowColors(true);
    examples_->setHeaderLabels(headers);
    examples_->header()->setSectionResizeMode(QHeaderView::Stretch);
    examples_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    applyButton_ = buttons->addButton(tr("Add the fix"), QDialogButtonBox::AcceptRole);
    form_->setContentsMargins({});
    setLayout(
        createVBox({createHeading(toSingleLine(name)), wrapLayout(form_), summary_, examples_,
                    createMutedLabel(
                        tr("The fix is saved in the suite and applies to every delivery. The source is not changed.")),
                    buttons},
                   16));
    layout()->setSpacing(10);
    applyButton_->setDefault(true);
    resize(fontMetrics().horizontalAdvance('n') * 84, fontMetrics().lineSpacing() * 30);
    connect(buttons, &QDialogButtonBox::accepted, this, &FixDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // The table may still be loading with the previous fix.
    connect(&context.session, &Session::cellsChanged, this, &FixDialog::startPreview);
    connect(&context.session, &Session::bindingChanged, this, &FixDialog::startPreview);
    connect(&context.document, &Document::changed, this, &QDialog::reject);
    startPreview();
}

void FixDialog::addParameterField(const Parameter& parameter) {
    const auto setValue = [this, key = parameter.key](const std::string& text) {
        setOrErase(node_, key, YamlNode::makeScalar(text));
    };
    if (parameter.choices.empty()) {
        const QString placeholder =
            parameter.key == "with" ? tr("Nothing. \\1 is the first group.") : toQString(parameter.example);
        addLineEdit(toQString(parameter.label), {}, placeholder, setValue);
        return;
    }
    QComboBox* box = createComboBox();
    box->setAccessibleName(toQString(parameter.label));
    for (const Parameter::Choice& choice : parameter.choices)
        box->addItem(toQString(choice.label), toQString(choice.value));
    if (parameter.required) setValue(std::string(parameter.choices.front().value));
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, setValue] {
        setValue(box->currentData().toString().toStdString());
        startPreview();
    });
    form_->addRow(toQString(parameter.label), box);
}

void FixDialog::addLineEdit(const QString& label, const QString& text, const QString& placeholder,
                            const std::function<void(const std::string&)>& setValue) {
    auto* edit = new QLineEdit(text);
    edit->setAccessibleName(label);
    edit->setPlaceholderText(placeholder);
    connect(edit, &QLineEdit::textChanged, this, [this, setValue](const QString& newText) {
        setValue(newText.toStdString());
        startPreview();
    });
    form_->addRow(label, edit);
}

std::expected<Fix, Message> FixDialog::loadFix() const {
    const Document& document = context_.document;
    const Layout& layout = context_.session.getTable()->getLayout();
    for (const YamlNode& name : node_["into"].items) {
        if (!name.text.empty() && std::ranges::contains(layout.headers, toNameKey(name.text), toNameKey))
            return std::unexpected(Message::tr("The table already has a column %1.").arg(quote(name.text)));
    }
    YamlNode root = document.getRoot();
    appendFix(root, node_);
    const LoadedSuite loaded = loadSuite(root, document.getPath(), document.getOverrides());
    for (const SuiteDiagnostic& entry : loaded.errors) {
        // Only the appended nodes have no line number.
        if (entry.error.line == 0 && entry.origin.part != Origin::Part::Test)
            return std::unexpected(entry.error.formText.empty() ? entry.error.text : entry.error.formText);
    }
    if (loaded.suite.fixes.size() <= document.getSuite().fixes.size())
        return std::unexpected(Message::tr("An invalid fix"));
    return loaded.suite.fixes.back();
}

void FixDialog::startPreview() {
    previewJob_.discard();
    applyButton_->setEnabled(false);
    summary_->setText(tr("Reading…"));
    const std::optional<std::size_t> position = context_.session.getPosition(column_);
    if (!position || !context_.session.getTable()) return;
    const std::expected<Fix, Message> fix = loadFix();
    if (!fix) {
        examples_->clear();
        summary_->setText(toQString(fix.error()));
        return;
    }
    previewJob_.start([table = context_.session.getTable(), position = *position, fix = *fix,
                       trim = context_.document.getSuite().read.trim](
                          Progress& progress) { return previewFix(*table, position, fix, trim, progress); },
                      [this](const Result<FixPreview>& preview) {
                          preview ? showPreview(*preview) : summary_->setText(toQString(preview.error()));
                      });
}

void FixDialog::showPreview(const FixPreview& preview) {
    summary_->setText((kind_ == Fix::Kind::Split ? tr("Rows with the separator: %1 of %2. In the others, the second "
                                                      "column is empty.")
                                                 : tr("Rows that change: %1 of %2."))
                          .arg(formatCount(preview.changedRowCount), formatCount(preview.rowCount)));
    examples_->clear();
    const Session& session = context_.session;
    for (const FixPreview::Example& example : preview.examples) {
        const bool mayHaveOtherColumns = context_.document.getSuite().mayContainSensitiveRows(example.before) ||
                                         (session.getRun() && session.getRun()->measurement.isPadded(example.row));
        const bool isMasked = session.isMasked(session.getPosition(column_).value_or(0), mayHaveOtherColumns);
        QStringList texts{QString::number(example.row), toSingleLine(isMasked ? maskText : example.before)};
        for (const std::string& text : example.after) texts << toSingleLine(isMasked ? maskText : text);
        examples_->addTopLevelItem(new QTreeWidgetItem(texts));
    }
    applyButton_->setEnabled(true);
}

void FixDialog::accept() {
    if (!applyButton_->isEnabled()) return;
    disconnect(&context_.document, nullptr, this, nullptr);
    disconnect(&context_.session, nullptr, this, nullptr);
    context_.document.edit(windowTitle(), [&](YamlNode& root) { appendFix(root, node_); });
    QDialog::accept();
}

}  // namespace rowgate::ui
