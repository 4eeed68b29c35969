#pragma once

#include <QAction>
#include <QListWidget>
#include <QMenu>
#include <functional>

#include "ui/common/widgets.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Lists the suite's tests with their status.
class TestListPane final : public LazyPane {
    Q_OBJECT
public:
    explicit TestListPane(EditorContext& context);

    [[nodiscard]] QMenu* getAddMenu() const { return addMenu_; }
    [[nodiscard]] QList<QAction*> getActions() const { return list_->actions(); }

protected:
    void refresh() override;

private:
    void addItem(const SuiteItem& suiteItem, const QString& sentence, const QString& defaultLabel = {});
    void editTests(const QString& actionName, int step,
                   const std::function<void(std::vector<YamlNode>&, std::ptrdiff_t)>& change);
    void createActions();
    void updateActions();

    EditorContext& context_;
    QListWidget* list_ = new QListWidget;
    QMenu* addMenu_;
    std::vector<SuiteItem> items_;
};

}  // namespace rowgate::ui
