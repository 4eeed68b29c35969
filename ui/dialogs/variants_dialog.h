#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include "model/profile/variants.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Lists the groups of variants in a column, and adds one mapping to the suite for the groups that the user ticks.
class VariantsDialog final : public QDialog {
    Q_OBJECT

public:
    /// `column` is a schema column index.
    VariantsDialog(EditorContext& context, std::size_t column, QWidget* parent);

    void accept() override;

private:
    struct Clusters {
        std::vector<CountedValue> values;
        std::vector<VariantGroup> groups;
        bool hasAllValues = true;
    };

    void startClustering();
    void showGroups();
    void addGroup(const VariantGroup& group);
    /// Sets `mapping_` from the ticked groups.
    void updateMapping();

    EditorContext& context_;
    Fix mapping_;
    Clusters clusters_;
    QLabel* summary_;
    QTreeWidget* list_ = new QTreeWidget;
    QPushButton* applyButton_ = nullptr;
    BackgroundJob clusterJob_{BackgroundJob::Priority::Low};
};

}  // namespace rowgate::ui
