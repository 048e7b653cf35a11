#include "certificate.hpp"

#include "module/error.hpp"
#include "module/files.hpp"
#include "module/text.hpp"
#include "platform/system.hpp"

#include <QSaveFile>
#include <QSslKey>
#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

namespace sandtable::net {
namespace {

namespace fs = std::filesystem;

template <class Object, auto Free>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(Free), Free>>;

/// A key and its certificate. Links pin it, so it names nobody and is made to outlast any game.
QByteArray selfMadePem() {
    constexpr long fiftyYears = 50L * 365 * 24 * 60 * 60;
    const Owned<EVP_PKEY, EVP_PKEY_free> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
    const Owned<X509, X509_free> certificate(X509_new());
    const Owned<BIO, BIO_free> pem(BIO_new(BIO_s_mem()));
    X509* made = certificate.get();
    constexpr std::string_view letters = "Sandtable";
    const std::vector<unsigned char> name(letters.begin(), letters.end());
    if (!key || !certificate || !pem || X509_set_version(made, X509_VERSION_3) == 0 ||
        ASN1_INTEGER_set(X509_get_serialNumber(made), 1) == 0 ||
        X509_gmtime_adj(X509_getm_notBefore(made), 0) == nullptr ||
        X509_gmtime_adj(X509_getm_notAfter(made), fiftyYears) == nullptr ||
        X509_NAME_add_entry_by_txt(X509_get_subject_name(made), "CN", MBSTRING_ASC, name.data(),
                                   static_cast<int>(name.size()), -1, 0) == 0 ||
        X509_set_issuer_name(made, X509_get_subject_name(made)) == 0 ||
        X509_set_pubkey(made, key.get()) == 0 || X509_sign(made, key.get(), EVP_sha256()) == 0 ||
        PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 0 ||
        PEM_write_bio_X509(pem.get(), made) == 0)
        throw Error("OpenSSL cannot make a certificate.");
    QByteArray text(static_cast<qsizetype>(BIO_ctrl_pending(pem.get())), '\0');
    BIO_read(pem.get(), text.data(), static_cast<int>(text.size()));
    return text;
}

fs::path ownCertificateFile(const Hosting& hosting) {
    const fs::path file = hosting.ownCertificate.empty() ? platform::userDataFolder() / "certificate.pem"
                                                         : hosting.ownCertificate;
    std::error_code ignored;
    if (fs::exists(file, ignored))
        return file;
    fs::create_directories(file.parent_path(), ignored);
    QSaveFile pem(QString::fromStdString(file.string()));
    if (!pem.open(QIODevice::WriteOnly) ||
        !pem.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner) ||
        pem.write(selfMadePem()) < 0 || !pem.commit())
        throw Error("Cannot write the certificate {}: {}.", file.string(), pem.errorString().toStdString());
    return file;
}

QSslKey keyIn(const fs::path& file) {
    const QByteArray pem = QByteArray::fromStdString(readFile(file));
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Ec, QSsl::Rsa})
        if (QSslKey key(pem, algorithm); !key.isNull())
            return key;
    throw Error("{} holds no RSA or EC private key in PEM form, or one that needs a password.",
                file.string());
}

} // namespace

QSslConfiguration tlsFor(const Hosting& hosting) {
    const fs::path file = hosting.certificate.empty() ? ownCertificateFile(hosting) : hosting.certificate;
    const QList<QSslCertificate> chain = QSslCertificate::fromData(QByteArray::fromStdString(readFile(file)));
    if (chain.isEmpty())
        throw Error("{} holds no certificate in PEM form.", file.string());
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificateChain(chain);
    tls.setPrivateKey(keyIn(hosting.key.empty() ? file : hosting.key));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    tls.setProtocol(QSsl::TlsV1_2OrLater);
    return tls;
}

std::string fingerprintOf(const QSslCertificate& certificate) {
    return certificate.digest(QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace sandtable::net
