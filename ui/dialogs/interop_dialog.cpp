#include "ui/dialogs/interop_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QLayout>
#include <QPlainTextEdit>
#include <QPushButton>

#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

namespace {

QPlainTextEdit* createTextView(const QString& name) {
    auto* view = new QPlainTextEdit;
    view->setReadOnly(true);
    view->setAccessibleName(name);
    view->setTabChangesFocus(true);
    return view;
}

}  // namespace

InteropDialog::InteropDialog(const Labels& labels, const QStringList& choices, Converter convert, QWidget* parent)
    : QDialog(parent),
      convert_(std::move(convert)),
      choices_(new QComboBox),
      summary_(createLabel()),
      warnings_(createTextView(tr("Omitted and changed rules"))),
      preview_(createTextView(tr("Preview"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(labels.title);
    choices_->addItems(choices);
    choices_->setAccessibleName(labels.choice);
    preview_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    preview_->setLineWrapMode(QPlainTextEdit::NoWrap);
    QWidget* chooser = wrapLayout(createHBox({new QLabel(labels.choice), choices_, nullptr}));
    layOutDialog(this, {chooser, summary_, warnings_, preview_}, labels.accept);
    chooser->setVisible(choices.size() > 1);
    layout()->setSizeConstraint(QLayout::SetDefaultConstraint);
    resize(QSize(860, 680).boundedTo(parent->size()));
    connect(choices_, &QComboBox::currentIndexChanged, this, &InteropDialog::startConversion);
    startConversion();
}

void InteropDialog::startConversion() {
    text_.reset();
    findChild<QDialogButtonBox*>()->buttons().front()->setEnabled(false);
    convertJob_.start([convert = convert_,
                       choice = choices_->currentIndex()](Progress& progress) { return convert(choice, progress); },
                      [this](const Result<interop::ConvertedSuite>& result) { showResult(result); });
}

void InteropDialog::showResult(const Result<interop::ConvertedSuite>& result) {
    preview_->setPlainText(result ? toQString(result->text) : QString());
    if (!result) {
        summary_->setText(tr("Nothing can be converted."));
        warnings_->setPlainText(toQString(result.error()));
        return;
    }
    QStringList paragraphs;
    std::int64_t omittedCount = 0;
    for (const interop::ConversionWarning& warning : result->warnings) {
        paragraphs << toQString(warning.toMessage());
        omittedCount += warning.isOmitted ? std::ssize(warning.names) : 0;
    }
    summary_->setText(toQString(omittedCount == 0
                                    ? Message::tr("Every rule is converted.")
                                    : Message::tr("%# [rule is|rules are] omitted.", nullptr, omittedCount)));
    warnings_->setPlainText(paragraphs.join("\n\n"));
    warnings_->setVisible(!paragraphs.empty());
    text_ = result->text;
    findChild<QDialogButtonBox*>()->buttons().front()->setEnabled(true);
}

void InteropDialog::accept() {
    if (!text_) return;
    emit converted(choices_->currentIndex(), *text_);
    QDialog::accept();
}

}  // namespace rowgate::ui
