#pragma once

#include "ui/common/widgets.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// The selected column's profile. Clicking a count filters the grid to its rows.
class ColumnPane final : public LazyPane {
    Q_OBJECT
public:
    explicit ColumnPane(EditorContext& context);

protected:
    void refresh() override;

private:
    EditorContext& context_;
    CountList* statistics_;
    CountList* values_;
};

}  // namespace rowgate::ui
