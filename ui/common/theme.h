#pragma once

#include <QColor>
#include <QIcon>

#include "model/execution/verdict.h"

namespace rowgate::ui {

enum class Theme : std::uint8_t { System, Light, Dark };

void applyTheme(Theme theme);

/// A semantic colour, with one value for the light theme and one for the dark theme.
enum class StatusColor : std::uint8_t { Default, Muted, Accent, Success, Warning, Error };

QColor getTextColor(StatusColor color);

/// For filled areas such as bars; `getTextColor` is for text and lines.
QColor getFillColor(StatusColor color);

QColor getBackgroundColor(StatusColor color);

/// Loads `name` from `resources/icons`. It is rendered in `color` for the current theme and pixel ratio.
QIcon loadIcon(const QString& name, StatusColor color = StatusColor::Default);

QIcon getStatusIcon(StatusColor color);

StatusColor toStatusColor(Outcome outcome);
StatusColor toStatusColor(Verdict verdict);
StatusColor toStatusColor(State state);

}  // namespace rowgate::ui
