#include "core/rules/report/PrivateWords.h"

#include "core/base/Paths.h"

#include <QRegularExpression>
#include <QUrl>

namespace gpuready {

namespace {

QRegularExpression caseless(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QStringList capturesIn(const QString &text, const QRegularExpression &pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        found << match.captured(match.lastCapturedIndex());
    return found;
}

bool isPublicHost(const QString &name)
{
    static const QRegularExpression everyones = caseless(
        R"((\A|\.)(nvidia\.(com|cn)|(pytorch|tensorflow|python|pypi|pythonhosted|numpy)\.org|microsoft\.com|aka\.ms)\z)");
    return name.contains(everyones);
}

const QRegularExpression &addressPattern()
{
    static const QRegularExpression address
        = caseless(R"(\b(?!file:)[a-z][a-z\d]{1,15}://(?:[^\s/]*@)?([^\s/:?#]*)[^\s/?#]*([/#][^\s?"'<>]*(?<!\))))");
    return address;
}

QStringList peopleIn(const QString &text)
{
    static const QRegularExpression folder
        = caseless(R"((?:/(?:homes?\d*|people|scratch)/(?:(?:members|staff|faculty|students?|users?|guests?)/)?|)"
                   R"((?<![\w.-])(?:/run)?/media/)"
                   R"(|[/\\]Users[/\\]+|OneDrive - |(?<![^\s:=])~(?=[a-z])))"
                   // A name may have spaces, but a sentence that goes on after a path is no name.
                   R"((?:([^/\\;:"\n]+)(?=[/\\;])|([^\s/\\;:"]+(?: [^\s/\\;:"]+){0,2})(?=[:"\n]|\z)|([^\s/\\;:"]+)))");
    static const QRegularExpression nobodys = caseless(R"(\$|%[a-z_]+%|\A\.|\A(Public|Default|All Users|linuxbrew)\z)");
    QStringList names = capturesIn(text, folder);
    names.removeIf([](const QString &name) { return name.contains(nobodys); });
    return names;
}

QStringList machinesIn(const QString &text)
{
    static const QRegularExpression server
        = caseless(R"((?:://(?:\S+@)?|(?<![\w:/\\.])(?://|\\\\))([\p{L}\d][\p{L}\w.-]*))");
    static const QRegularExpression named = caseless(R"(\bhost(?:name)?(?:=["']?|: | ["'])([\p{L}\d][\p{L}\w.-]*\w))");
    static const QRegularExpression dotted = caseless(
        R"((?<![\w.-])((?:[\w-]{1,63}\.){1,8}(?:com|net|org|edu|gov|jp|kr|cn|de|uk|local|internal|intranet|corp|lan|arpa|example))"
        // Modules end like these too, so they take three parts.
        R"(|(?:[\w-]{1,63}\.){2,8}(?:io|ai|co|cloud|eu|us|ca|fr|it|es|nl|ch|se|ru|au|nz|tw|sg|hk|br))(?![\w-]|\.\w))");
    QStringList names = capturesIn(text, server) + capturesIn(text, named) + capturesIn(text, dotted);
    names.removeIf([](const QString &name) { return isPublicHost(name) || name == "localhost"; });
    return names;
}

QStringList secretsIn(const QString &text)
{
    static const QList<QRegularExpression> shapes{
        caseless(R"(://[^\s/@:]*:(\S+)@)"),
        caseless(R"(://([^\s/@:]+)(?::\S*)?@)"),
        caseless(R"((?:token|secret|passw(?:or)?d|pwd|(?:api|access|private)[_-]?key|credential|auth)\w*["']?)"
                 R"((?:=|: | = )["']?(?:Bearer |Basic )?([^\s"'&;/][^\s"'&;]{3,}))"),
        caseless(R"((?:--(?:token|password|api-key)|Bearer) +([^\s"']{4,}))"),
        QRegularExpression(
            R"(\b((?:gh[pousr]_|github_pat_|hf_|sk-|xox[bp]-|glpat-|AKIA|pypi-Ag|nvapi-|eyJ)[\w.-]{16,}))"),
        caseless(R"(([\w.+-]+@[\w-]+\.[a-z][\w.-]*))"),
        // CUDA takes the start of a GPU's UUID for the whole.
        caseless(R"(\b(?:GPU|MIG)-([0-9a-f]{8}[0-9a-f-]*)|([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}))"),
        caseless(R"(S-1-5-21-([\d-]+)|serial(?: ?(?:number|no\.?))? *[=:] *(\w{5,}))"),
    };
    QStringList secrets;
    for (const QRegularExpression &shape : shapes)
        secrets += capturesIn(text, shape);
    // A token in an address may be echoed by itself.
    static const QRegularExpression tokenLike(R"((?<=/)(?=[\w-]*\d)(?=[\w-]*[A-Z])[\w-]{12,}(?=/))");
    for (const QRegularExpressionMatch &address : addressPattern().globalMatch(text))
        secrets += isPublicHost(address.captured(1)) ? QStringList() : capturesIn(address.captured(2), tokenLike);
    for (const QString &secret : QStringList(secrets))
        secrets << QUrl::fromPercentEncoding(secret.toUtf8());
    return secrets;
}

} // namespace

QString withSafeAddresses(QString text)
{
    static const QRegularExpression download(R"(/((cudnn|cuda|lib(cu|nv))[a-z\d_.-]*\.(xz|zip|tgz|run|exe))[.,:]?\z)");
    const QString original = text;
    qsizetype shift = 0;
    for (const QRegularExpressionMatch &match : addressPattern().globalMatch(original)) {
        if (isPublicHost(match.captured(1)) || match.capturedLength(2) < 2)
            continue;
        const QString kept = "/…" + download.match(match.captured(2)).captured();
        text.replace(match.capturedStart(2) + shift, match.capturedLength(2), kept);
        shift += kept.size() - match.capturedLength(2);
    }
    return text;
}

QString withoutOpaqueParts(QString text)
{
    static const QRegularExpression escapes(
        R"((?<!Users|Users\\)(\\{1,2}u[\da-fA-F]{4})+|(\\{1,2}u(?!\d{4})[\da-fA-F]{4})+|\\x(?!86\b)[89a-f][\da-f](\\x[\da-f]{2})*)"
        R"(|(\\[23][0-7]{2}){2,}|%[89A-Fa-f][\dA-Fa-f](%[\dA-Fa-f]{2})+|(&#\d{3,5};)+)");
    // NVIDIA's versions have four parts too, so in a file's name or a path only the ranges that none has count.
    static const QRegularExpression ipv4(
        R"((?:(?<![^\s"'(\[=@,:])(?<!==|cuDNN |version )(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){2})"
        R"(|(?<=/)10\.\d{1,3}\.|(?<![\d.])(?:192\.168|172\.(?:1[6-9]|2\d|3[01]))\.)\d{1,3}\.\d{1,3}(?![\w-]|\.\w))");
    static const QRegularExpression ipv6 = caseless(
        R"((?<![\w:])(?:(?:[\da-f]{1,4}:){7}[\da-f]{1,4}|(?:[\da-f]{1,4}:){1,6}(?::[\da-f]{1,4}){1,6})(?![\w:]))");
    return text.replace(escapes, "…").replace(ipv4, "x.x.x.x").replace(ipv6, "x::x");
}

void PrivateWords::addVariables(const QProcessEnvironment &variables)
{
    static const QRegularExpression person = caseless(R"(\A(USER|USERNAME|LOGNAME|SUDO_USER)\z)");
    static const QRegularExpression machine = caseless(R"(\A(HOSTNAME|COMPUTERNAME|USER(DNS)?DOMAIN)\z)");
    static const QRegularExpression credential = caseless(R"(TOKEN|SECRET|PASSW|CREDENTIAL|PROXY_LOGIN|KEY\z|_PWD\z)");
    static const QRegularExpression address = caseless(R"(_PROXY\z|_URL\z|FIND_LINKS\z|_ENDPOINT\z)");
    static const QRegularExpression pathOrSetting(R"(\A(/|[A-Za-z]:[/\\]|.{0,5}\z))");
    QStringList keys = variables.keys();
    keys.sort();
    for (const QString &key : std::as_const(keys)) {
        const QString value = variables.value(key);
        if (key.contains(person))
            addPerson(value);
        else if (key.contains(machine))
            names << value << value.section('.', 0, 0);
        else if (key.contains(credential) && !value.contains(pathOrSetting))
            secrets << value;
        else if (key.contains(address))
            addFoundIn(value.contains("://") ? value : "http://" + value);
    }
}

void PrivateWords::addFoundIn(const QString &text)
{
    for (const QString &name : peopleIn(text))
        addPerson(name);
    names += machinesIn(text);
    secrets += secretsIn(text);
}

void PrivateWords::addPerson(const QString &name)
{
    // "Taro Yamada" is also in "yamada-env", and in the short name "TAROYA~1", which is found as a home.
    static const QRegularExpression between(R"([\s._~@\x{3000}-]+)");
    names << name;
    for (const QString &part : name.split(between)) {
        if (part.size() > 1)
            names << part;
    }
    // As a Mac's disk spells it, and as a program prints it that takes UTF-8 for Latin-1.
    if (!isAscii(name))
        names << name.normalized(QString::NormalizationForm_D) << QString::fromLatin1(name.toUtf8());
}

} // namespace gpuready
