#include "ui/grid/read_options_bar.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <algorithm>

#include "model/suite/sections.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

namespace {

ComboOptions getDelimiterOptions() {
    return {{ReadOptionsBar::tr("comma"), ","},     {ReadOptionsBar::tr("semicolon"), ";"},
            {ReadOptionsBar::tr("tab"), "tab"},     {ReadOptionsBar::tr("bar"), "|"},
            {ReadOptionsBar::tr("space"), "space"}, {ReadOptionsBar::tr("one column"), "none"}};
}

QString getDelimiterLabel(const Table& table) {
    QString delimiter = toQString(getCharName(table.getLayout().dialect.delimiter));
    for (const auto& [label, value] : getDelimiterOptions()) {
        if (value == delimiter) return label;
    }
    return delimiter;
}

ComboOptions makeCountOptions(const QString& zeroLabel, int maxCount) {
    ComboOptions options{{zeroLabel, "0"}};
    for (int count = 1; count <= maxCount; ++count)
        options.emplace_back(QString::number(count), QString::number(count));
    return options;
}

}  // namespace

ReadOptionsBar::ReadOptionsBar(EditorContext& context) : context_(context) {
    setLayout(createHBox({}));
    layout()->setContentsMargins(10, 2, 10, 6);
    for (const char* key : {"sheet", "delimiter", "header_row", "skip_last_rows", "encoding"})
        addSetting(key, key != std::string_view("sheet"));
    connect(&context.session, &Session::tableChanged, this, &ReadOptionsBar::refresh);
    connect(&context.session, &Session::bindingChanged, this, &ReadOptionsBar::refresh);
    connect(&context.session, &Session::stateChanged, this, [this] {
        const Errors& errors = context_.session.getErrors();
        if (errors.empty()) return;
        refresh();
        const Error::Cause cause = errors.front().cause;
        if (cause != Error::Cause::Encoding && cause != Error::Cause::Sheet) return;
        show();
        settings_.at(cause == Error::Cause::Encoding ? "encoding" : "sheet").box->setFocus();
    });
    hide();
}

void ReadOptionsBar::addSetting(const std::string& key, bool isEditable) {
    const Parameters parameters = getReadParameters();
    const Setting setting{createMutedLabel(toQString(std::ranges::find(parameters, key, &Parameter::key)->label)),
                          createComboBox()};
    QComboBox* box = setting.box;
    box->setAccessibleName(setting.label->text());
    box->setEditable(isEditable);
    if (isEditable) box->setCompleter(nullptr);
    QBoxLayout* pair = createVBox({setting.label, box});
    pair->setSpacing(1);
    dynamic_cast<QBoxLayout*>(layout())->addWidget(wrapLayout(pair), key == "encoding" || key == "sheet" ? 3 : 2);
    settings_[key] = setting;
    connect(box, &QComboBox::activated, this, [this, key, box](int index) {
        const QVariant value = box->itemData(index);  // Invalid for typed text.
        context_.setReadOption(
            key, YamlNode::makeScalar((value.isValid() ? value.toString() : box->itemText(index)).toStdString()));
    });
}

void ReadOptionsBar::showSetting(const std::string& key, bool isApplicable, const QString& detected,
                                 ComboOptions options) {
    QComboBox* box = settings_.at(key).box;
    const QString configured = toQString(context_.document.getRoot()["read"][key].text);
    box->parentWidget()->setVisible(isApplicable || !configured.isEmpty());
    options.emplace(options.begin(),
                    detected.isEmpty() || !configured.isEmpty() ? tr("auto") : tr("auto: %1").arg(detected), "");
    setComboOptions(box, std::move(options), configured);
    if (box->isEditable()) box->lineEdit()->setCursorPosition(0);
}

void ReadOptionsBar::refresh() {
    const auto& table = context_.session.getDisplayedTable();
    const Errors& errors = context_.session.getErrors();
    const bool isSpooled = table && table->getSource().getSchema();
    ComboOptions sheets;
    for (const std::string& name : isSpooled        ? table->getSource().getSchema()->sheets
                                   : errors.empty() ? std::vector<std::string>()
                                                    : errors.front().choices)
        sheets.emplace_back(toSingleLine(name), toQString(name));
    const bool isText = !isSpooled && sheets.empty();
    showSetting("sheet", !sheets.empty() && Address::parse(context_.session.getTablePath()).table.empty(),
                isSpooled ? toSingleLine(table->getSource().getSchema()->sheet) : "", sheets);
    showSetting("delimiter", isText, table ? getDelimiterLabel(*table) : "", getDelimiterOptions());
    showSetting("header_row", !table || !table->getLayout().hasSchema,
                table ? QString::number(table->getLayout().headerRow) : "", makeCountOptions(tr("no header"), 20));
    showSetting("skip_last_rows", true, tr("none"), makeCountOptions(tr("none"), 5));
    showSetting("encoding", isText, table ? toQString(table->getSource().getEncoding()) : "",
                {{"UTF-8", "UTF-8"},
                 {tr("Western (Windows-1252)"), "windows-1252"},
                 {tr("Central European (Windows-1250)"), "windows-1250"},
                 {tr("Cyrillic (Windows-1251)"), "windows-1251"},
                 {tr("Greek (Windows-1253)"), "windows-1253"},
                 {tr("Turkish (Windows-1254)"), "windows-1254"},
                 {tr("Arabic (Windows-1256)"), "windows-1256"},
                 {tr("Vietnamese (Windows-1258)"), "windows-1258"},
                 {tr("Japanese (Shift JIS)"), "Shift_JIS"},
                 {tr("Simplified Chinese (GB18030)"), "GB18030"},
                 {tr("Traditional Chinese (Big5)"), "Big5"},
                 {tr("Korean (Windows-949)"), "windows-949"},
                 {tr("Western (Mac)"), "macintosh"},
                 {"UTF-16LE", "UTF-16LE"},
                 {"UTF-16BE", "UTF-16BE"}});
}

QString ReadOptionsBar::getSummary() const {
    const auto& table = context_.session.getDisplayedTable();
    QStringList parts{toSingleLine(getSourceName(context_.session.getTablePath()), 40)};
    if (table && table->getSource().getSchema()) {
        parts << toSingleLine(table->getSource().getSchema()->sheet, 24);
    } else if (table) {
        parts << getDelimiterLabel(*table) << toQString(table->getSource().getEncoding());
    }
    parts.removeAll("");
    parts.removeDuplicates();
    return parts.isEmpty() ? tr("No table") : parts.join(" · ");
}

}  // namespace rowgate::ui
