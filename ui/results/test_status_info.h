#pragma once

#include <QCoreApplication>

#include "ui/common/theme.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// The status of a suite item as both colour and text, so that colour is never the only indicator.
struct TestStatusInfo {
    Q_DECLARE_TR_FUNCTIONS(TestStatusInfo)
public:
    StatusColor color = StatusColor::Muted;
    QString label{};
    QString detail{};

    static TestStatusInfo fromItem(const EditorContext& context, const SuiteItem& suiteItem);

private:
    static TestStatusInfo fromTest(const Run& run, std::size_t index);
};

}  // namespace rowgate::ui
