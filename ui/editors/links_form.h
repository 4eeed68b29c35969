#pragma once

#include <QBoxLayout>
#include <QLineEdit>
#include <QWidget>
#include <functional>

#include "model/recheck/waiver_builder.h"
#include "ui/common/widgets.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Edits a suite's lookups, rule files, params, fixes and waivers.
class LinksForm final : public QWidget {
    Q_OBJECT

public:
    explicit LinksForm(EditorContext& context);

private:
    void rebuildEditors();
    void addLookups();
    void addRuleFiles();
    void addColumnMapping(std::size_t index, const YamlNode& entry);
    void addParams();
    void addFixes();
    void addWaivers();

    /// Applies `change` when editing finishes.
    QLineEdit* createLineEdit(const QString& name, const std::string& text,
                              const std::function<void(YamlNode&, const YamlNode&)>& change);
    QWidget* createRemovableRow(const std::string& name, const Edit& change);
    QWidget* createFileButton(const QString& text, const std::function<void(YamlNode&, const std::string&)>& change);

    EditorContext& context_;
    QBoxLayout* layout_ = createVBox({});
    std::optional<std::string> contentKey_;
    bool isOwnEdit_ = false;
};

/// Passes the chosen file's path to `callback`, relative to the suite's directory.
void askForLinkedFile(QWidget* parent, const Document& document, const QString& title,
                      const std::function<void(const std::string&)>& callback);

}  // namespace rowgate::ui
