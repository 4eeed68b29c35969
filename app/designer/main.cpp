#include <QApplication>
#include <QCommandLineParser>

#include "ui/common/text.h"
#include "ui/window/main_window.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);

    rowgate::ui::initializeApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Designs and runs tests of tables."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"example", QApplication::translate("main", "Open a bundled example.")});
    parser.addPositionalArgument("file", QApplication::translate("main", "A table or a suite."), "[TABLE or SUITE]");
    parser.process(application);
    if (parser.positionalArguments().size() > 1) parser.showHelp(2);

    rowgate::ui::MainWindow window;
    if (!parser.positionalArguments().isEmpty()) {
        window.getFileController().open(rowgate::ui::toPath(parser.positionalArguments().front()));
    } else if (parser.isSet("example")) {
        window.getFileController().openExample(rowgate::ui::Example::getAll().front());
    }
    window.show();
    return QApplication::exec();
}
