#include <gtest/gtest.h>

#include <QAbstractItemModelTester>
#include <QAbstractItemView>

#include "tests/driver/driver.h"

namespace {

/// Attaches a `QAbstractItemModelTester` to every Rowgate model whose view is shown, and fails the current test on
/// each of its warnings.
class ModelTesterInstaller final : public QObject {
public:
    ModelTesterInstaller() {
        QCoreApplication::instance()->installEventFilter(this);
        static const QtMessageHandler previousHandler =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (type == QtWarningMsg && qstrcmp(context.category, "qt.modeltest") == 0)
                    ADD_FAILURE() << text.toStdString();
                previousHandler(type, context, text);
            });
    }

    bool eventFilter(QObject* object, QEvent* event) override {
        const auto* view = event->type() == QEvent::Show ? qobject_cast<QAbstractItemView*>(object) : nullptr;
        if (view != nullptr && view->model() != nullptr) attachTester(view->model());
        return false;
    }

private:
    static void attachTester(QAbstractItemModel* model) {
        // Qt's own models are excluded: that of a QTreeWidget is reset while it is partly destroyed.
        if (!QByteArrayView(model->metaObject()->className()).startsWith("rowgate::")) return;
        // The tester visits every cell after each change, which is too slow for a large model.
        constexpr int maxRowCount = 500;
        if (model->rowCount() > maxRowCount || model->findChild<QAbstractItemModelTester*>() != nullptr) return;
        connect(model, &QAbstractItemModel::modelReset, model, [model] {
            if (model->rowCount() > maxRowCount) delete model->findChild<QAbstractItemModelTester*>();
        });
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Warning, model);
    }
};

}  // namespace

int main(int argc, char** argv) {
    const rowgate::ui::test::TestApplication application(argc, argv);
    const ModelTesterInstaller installer;
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
