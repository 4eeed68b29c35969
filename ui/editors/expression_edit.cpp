#include "ui/editors/expression_edit.h"

#include <QAbstractItemView>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QSyntaxHighlighter>
#include <QTextCharFormat>
#include <QTextEdit>
#include <utility>

#include "model/base/text.h"
#include "model/expr/parser.h"
#include "model/expr/tokens.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

namespace {

using TokenKind = Token::Kind;

int toUtf16Offset(std::string_view text, std::size_t offset) {
    return static_cast<int>(toQString(text.substr(0, offset)).size());
}

class Highlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        const std::string text = line.toStdString();
        const std::vector<Token> tokens = tokenize(text);
        for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
            const Token& token = tokens[index];
            QTextCharFormat charFormat;
            if (token.kind == TokenKind::Word &&
                (isKeyword(toLetterCase(token.text, LetterCase::Upper)) || tokens[index + 1].text == "(")) {
                charFormat.setForeground(getTextColor(StatusColor::Accent));
                charFormat.setFontWeight(QFont::Bold);
            } else if (token.kind == TokenKind::Text || token.kind == TokenKind::Number) {
                charFormat.setForeground(
                    getTextColor(token.kind == TokenKind::Text ? StatusColor::Success : StatusColor::Warning));
            }
            setFormat(toUtf16Offset(text, token.begin),
                      toUtf16Offset(text, token.end) - toUtf16Offset(text, token.begin), charFormat);
        }
    }
};

QString findOpenCallUsage(std::string_view text) {
    const std::vector<Token> tokens = tokenize(text);
    std::vector<std::string> openCalls;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].kind != TokenKind::Operator) continue;
        if (tokens[index].text == "(")
            openCalls.push_back(index == 0 ? "" : toLetterCase(tokens[index - 1].text, LetterCase::Upper));
        if (tokens[index].text == ")" && !openCalls.empty()) openCalls.pop_back();
    }
    for (const std::string& usage : getFunctionUsages()) {
        if (!openCalls.empty() && usage.starts_with(openCalls.back() + "(")) return toQString(usage);
    }
    return {};
}

}  // namespace

ExpressionEdit::ExpressionEdit(const Document& document, const QString& placeholder)
    : document_(document), help_(createMutedLabel()), completer_(new QCompleter(this)) {
    edit_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    edit_->setPlaceholderText(placeholder);
    edit_->setTabChangesFocus(true);
    edit_->setUndoRedoEnabled(false);
    edit_->setFixedHeight(edit_->fontMetrics().lineSpacing() * 3 + 12);
    edit_->setToolTip(tr("Ctrl+Space lists the columns and the functions."));
    forwardUndoShortcuts(edit_);
    edit_->installEventFilter(this);
    new Highlighter(edit_->document());
    setLayout(createVBox({edit_, help_}));
    layout()->setSpacing(2);
    setFocusProxy(edit_);
    help_->hide();

    completer_->setModel(&completions_);
    completer_->setWidget(edit_);

    completer_->popup()->installEventFilter(this);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& completion) {
        const bool isCall = completion.endsWith(')') && !completion.endsWith("()");
        QTextCursor cursor = selectPrefix();
        cursor.insertText(isCall ? completion.section('(', 0, 0) + '(' : completion);
        edit_->setTextCursor(cursor);
        completer_->popup()->hide();
    });
    connect(edit_, &QPlainTextEdit::cursorPositionChanged, this, &ExpressionEdit::updateHints);
    connect(edit_, &QPlainTextEdit::textChanged, this, [this] {
        const QString text = edit_->toPlainText().trimmed();
        if (std::exchange(text_, text) == text) {
            completer_->popup()->hide();
            return;
        }
        emit edited(text);
        showCompletions(false);
    });
}

void ExpressionEdit::setText(const QString& text) {
    if (std::exchange(text_, text.trimmed()) != text.trimmed()) {
        edit_->setPlainText(text_);
        edit_->moveCursor(QTextCursor::End);
    }
    updateHints();
}

QTextCursor ExpressionEdit::selectPrefix() const {
    QTextCursor cursor = edit_->textCursor();
    const std::string before = edit_->toPlainText().left(cursor.position()).toStdString();
    cursor.clearSelection();
    for (const Token& token : tokenize(before)) {
        const bool isName =
            token.kind == TokenKind::Word || (token.kind == TokenKind::Unclosed && before[token.begin] != '\'');
        if (isName && token.end == before.size())
            cursor.setPosition(toUtf16Offset(before, token.begin), QTextCursor::KeepAnchor);
    }
    return cursor;
}

void ExpressionEdit::showCompletions(bool isRequested) {
    QStringList completions;
    for (const Field& field : document_.getSuite().fields) completions << toQString(quoteColumnName(field.name));
    completions << "AND" << "OR" << "NOT" << "BETWEEN" << "LIKE" << "IN" << "IS NULL" << "IS NOT NULL";
    for (const std::string& usage : getFunctionUsages()) completions << toQString(usage);

    const QString prefix = selectPrefix().selectedText();
    const auto findPrefix = [&](const QString& completion) {
        return completion.section('(', 0, 0).indexOf(prefix, 0, Qt::CaseInsensitive);
    };
    completions.removeIf([&](const QString& completion) { return findPrefix(completion) < 0; });
    std::ranges::stable_partition(completions, [&](const QString& completion) { return findPrefix(completion) == 0; });
    completions_.setStringList(completions);
    if (completions.isEmpty() ||
        (!isRequested &&
         (prefix.size() < 2 || completions.contains(prefix, Qt::CaseInsensitive) || !edit_->hasFocus()))) {
        completer_->popup()->hide();
        return;
    }
    completer_->complete();
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void ExpressionEdit::updateHints() {
    const std::string text = edit_->toPlainText().toStdString();
    QList<QTextEdit::ExtraSelection> selections;
    if (const auto parsed = parseCondition(text, {document_.getSuite().fields}); !parsed && !text.empty()) {
        QTextEdit::ExtraSelection underline{QTextCursor(edit_->document()), {}};
        const int end = std::max(1, toUtf16Offset(text, parsed.error().end));
        underline.cursor.setPosition(std::min(toUtf16Offset(text, parsed.error().begin), end - 1));
        underline.cursor.setPosition(end, QTextCursor::KeepAnchor);
        underline.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        underline.format.setUnderlineColor(getTextColor(StatusColor::Error));
        underline.format.setBackground(getBackgroundColor(StatusColor::Error));
        selections << underline;
    }
    edit_->setExtraSelections(selections);
    help_->setText(findOpenCallUsage(edit_->toPlainText().left(edit_->textCursor().position()).toStdString()));
    help_->setHidden(help_->text().isEmpty());
}

bool ExpressionEdit::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (watched == edit_) {
        const bool isRequested = key->keyCombination() == (Qt::CTRL | Qt::Key_Space);
        if (isRequested) showCompletions(true);
        return isRequested;
    }
    // Otherwise the editor consumes these keys before the completion popup does.
    if (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter && key->key() != Qt::Key_Tab) return false;
    emit completer_->activated(completer_->popup()->currentIndex().data().toString());
    return true;
}

}  // namespace rowgate::ui
