#pragma once

#include <QMenu>

#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// The context menu of a column or cell, with applicable tests and their failure counts. Deletes itself on close.
class ColumnMenu final : public QMenu {
    Q_OBJECT
public:
    /// `row` is null for the menu of a column header.
    ColumnMenu(EditorContext& context, std::size_t position, const Row* row, QWidget* parent);

private:
    void addTestActions(std::size_t column, const std::optional<Scalar>& cell);
    void addFormatActions(std::size_t column, const std::optional<Scalar>& cell);
    void addFixActions(std::size_t column);

    EditorContext& context_;
    BackgroundJob countJob_{BackgroundJob::Priority::Low};
};

}  // namespace rowgate::ui
