#include "core/system/download/Proxy.h"

#include <QNetworkProxy>
#include <QUrl>

#include <mutex>
#include <optional>

namespace gpuready {
namespace {

std::mutex typedLoginMutex;
std::optional<ProxyLogin> typedLogin;

} // namespace

ProxyLogin proxyLogin()
{
    const std::scoped_lock lock(typedLoginMutex);
    const QString variable = qEnvironmentVariable("GPUREADY_PROXY_LOGIN");
    return typedLogin.value_or(ProxyLogin{variable.section(':', 0, 0), variable.section(':', 1)});
}

void setProxyLogin(const ProxyLogin &login)
{
    const std::scoped_lock lock(typedLoginMutex);
    typedLogin = login;
}

QProcessEnvironment withProxyForPip(QProcessEnvironment environment)
{
    const QUrl index(environment.value("PIP_INDEX_URL", "https://pypi.org/simple/"));
    const QNetworkProxy proxy = QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(index)).value(0);
    const ProxyLogin login = proxyLogin();
    const bool isTold
        = !environment.keys().filter("_proxy", Qt::CaseInsensitive).filter("http", Qt::CaseInsensitive).isEmpty();
    if (proxy.type() != QNetworkProxy::HttpProxy || (isTold && login.name.isEmpty()))
        return environment;
    QUrl address;
    address.setScheme("http");
    address.setHost(proxy.hostName());
    address.setPort(proxy.port());
    if (!login.name.isEmpty()) {
        address.setUserName(login.name);
        address.setPassword(login.password);
    }
    for (const char *name : {"http_proxy", "https_proxy"})
        environment.insert(name, address.toString(QUrl::FullyEncoded));
    return environment;
}

} // namespace gpuready
