#pragma once

#include <QLabel>
#include <QString>

#include "model/base/error.h"
#include "model/base/file.h"

// Qt interprets HTML and mnemonics in strings. These functions display user-supplied text literally.

namespace rowgate::ui {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString toQString(const Message& message) {
    return toQString(message.toString());
}

inline QString toQString(const NumberText& number) {
    return toQString(Message::fromText(number));
}

QString toQString(const Errors& errors);

inline QString formatCount(std::uint64_t count) {
    return toQString(Message::fromText(Message::formatCount(static_cast<std::int64_t>(count))));
}

inline QString formatRowCount(std::uint64_t count) {
    return toQString(Message::tr("%# [row|rows]", nullptr, static_cast<std::int64_t>(count)));
}

/// Escapes control characters and truncates `text` to `maxLength`.
QString toSingleLine(std::string_view text, std::size_t maxLength = 200);

/// The name of a file or of a database table, on one line.
QString getDisplayName(const Path& path);

QString toToolTip(const QString& text);

inline QString escapeMnemonics(QString text) {
    return text.replace('&', "&&");
}

inline Path toPath(const QString& text) {
    return text.toStdString();
}

/// Creates a word-wrapped plain-text label.
QLabel* createLabel(const QString& text = {});
QLabel* createMutedLabel(const QString& text = {});
QLabel* createHeading(const QString& text = {}, double scale = 1.0);

}  // namespace rowgate::ui
