#include "ui/common/text.h"

#include "model/base/text.h"
#include "model/source/address.h"

namespace rowgate::ui {

QString toQString(const Errors& errors) {
    QStringList lines;
    for (Error error : errors) {
        error.excerpt.clear();
        error.file = Path(error.file).filename().string();
        lines << toQString(error.describe());
    }
    return lines.join('\n');
}

QString toSingleLine(std::string_view text, std::size_t maxLength) {
    return toQString(toPrintable(elide(text, maxLength)));
}

QString getDisplayName(const Path& path) {
    return toSingleLine(getSourceName(path));
}

QString toToolTip(const QString& text) {
    constexpr qsizetype maxLength = 1500;
    if (text.isEmpty()) return {};
    return "<p style='white-space:pre-wrap'>" + text.left(maxLength).toHtmlEscaped() + "</p>";
}

QLabel* createLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* createMutedLabel(const QString& text) {
    QLabel* label = createLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* createHeading(const QString& text, double scale) {
    QLabel* label = createLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

}  // namespace rowgate::ui
