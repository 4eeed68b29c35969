#pragma once

#include <QCompleter>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStringListModel>
#include <QTextCursor>
#include <QWidget>

#include "ui/document/document.h"

namespace rowgate::ui {

/// A condition editor with highlighting, completion, signature help and error underlining.
class ExpressionEdit final : public QWidget {
    Q_OBJECT
public:
    ExpressionEdit(const Document& document, const QString& placeholder);

    /// Does not move the cursor if `text` differs only in surrounding whitespace.
    void setText(const QString& text);

signals:
    void edited(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns a cursor that selects the token before the text cursor.
    [[nodiscard]] QTextCursor selectPrefix() const;
    void showCompletions(bool isRequested);
    void updateHints();

    const Document& document_;
    QPlainTextEdit* edit_ = new QPlainTextEdit;
    QLabel* help_;
    QCompleter* completer_;
    QStringListModel completions_;
    QString text_;
};

}  // namespace rowgate::ui
