#include "ui/window/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>
#include <array>

namespace rowgate::ui {

namespace {

// Qt has no Vietnamese translation, so these strings from its dialogs are translated in Rowgate's catalogue.
[[maybe_unused]] constexpr std::array qtSourceTexts{
    QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "&Yes"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "&No"),
    QT_TRANSLATE_NOOP("QFileDialog", "Look in:"),
    QT_TRANSLATE_NOOP("QFileDialog", "File &name:"),
    QT_TRANSLATE_NOOP("QFileDialog", "Files of type:"),
    QT_TRANSLATE_NOOP("QFileDialog", "Directory:"),
    QT_TRANSLATE_NOOP("QFileDialog", "&Open"),
    QT_TRANSLATE_NOOP("QFileDialog", "&Save"),
    QT_TRANSLATE_NOOP("QFileDialog", "&Choose"),
    QT_TRANSLATE_NOOP("QFileDialog", "%1 already exists.\nDo you want to replace it?"),
    QT_TRANSLATE_NOOP("QFileSystemModel", "Name"),
    QT_TRANSLATE_NOOP("QFileSystemModel", "Size"),
    QT_TRANSLATE_NOOP("QFileSystemModel", "Date Modified")};

}  // namespace

const Language& loadLanguageSetting() {
    const Language* language =
        Language::find(QSettings().value("language", QLocale::system().name()).toString().toStdString());
    return language != nullptr ? *language : Language::getAll().front();
}

void saveLanguageSetting(const Language& language) {
    QSettings().setValue("language", language.code.data());
}

void applyLanguage(const Language& language) {
    language.setAsDefault();
    if (language.getTranslator() == nullptr) return;
    QLocale::setDefault(QLocale(language.code.data()));
    auto* qtTranslator = new QTranslator(QCoreApplication::instance());
    if (qtTranslator->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qtTranslator);
    QCoreApplication::installTranslator(language.getTranslator());
}

}  // namespace rowgate::ui
