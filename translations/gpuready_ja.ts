<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>gpuready</name>
    <message>
        <source>Programs cannot run from the temporary folder</source>
        <translation>一時フォルダーからプログラムを実行できません</translation>
    </message>
    <message>
        <source>%1 is mounted with noexec, so code that is compiled there cannot be loaded.</source>
        <extracomment>%1 is a folder. noexec is a Linux mount option.</extracomment>
        <translation>%1 は noexec でマウントされているため、そこでコンパイルしたコードを読み込めません。</translation>
    </message>
    <message>
        <source>This CUDA cannot compile against this system’s C library</source>
        <translation>この CUDA は、このシステムの C ライブラリではコンパイルできません</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is too old</source>
        <translation>Visual C++ ランタイムが古すぎます</translation>
    </message>
    <message>
        <source>Smart App Control may be blocking the framework</source>
        <translation>スマート アプリ コントロールがフレームワークをブロックしている可能性があります</translation>
    </message>
    <message>
        <source>A package needs an older setuptools</source>
        <translation>古い setuptools を必要とするパッケージがあります</translation>
    </message>
    <message>
        <source>It imports pkg_resources, which setuptools no longer has.</source>
        <translation>pkg_resources をインポートしていますが、現在の setuptools には含まれていません。</translation>
    </message>
    <message>
        <source>In that environment, run: python -m pip install &quot;setuptools&lt;81&quot;</source>
        <translation>その環境で次を実行してください: python -m pip install &quot;setuptools&lt;81&quot;</translation>
    </message>
    <message>
        <source>The framework’s file names would be too long for Windows</source>
        <translation>フレームワークのファイル名が Windows の上限を超えてしまいます</translation>
    </message>
    <message>
        <source>Another Python environment keeps its libraries</source>
        <translation>ほかの Python 環境のライブラリはそのまま保たれます</translation>
    </message>
    <message>
        <source>CUDA_PATH stays as it is</source>
        <translation>CUDA_PATH は変更しません</translation>
    </message>
    <message>
        <source>Programs that you build with nvcc by hand need to be told where the libraries are</source>
        <translation>nvcc で直接ビルドしたプログラムには、ライブラリの場所を指定する必要があります</translation>
    </message>
    <message>
        <source>Start such a program with “gpuready run -- PROGRAM”.</source>
        <translation>そのようなプログラムは「gpuready run -- PROGRAM」で起動してください。</translation>
    </message>
    <message>
        <source>The archive is damaged</source>
        <translation>圧縮ファイルが破損しています</translation>
    </message>
    <message>
        <source>%1 could not be read to the end: %2</source>
        <extracomment>%1 is an archive’s file name, %2 an error message.</extracomment>
        <translation>%1 を最後まで読み取れませんでした: %2</translation>
    </message>
    <message>
        <source>Download the cuDNN archive again.</source>
        <translation>cuDNN の圧縮ファイルをダウンロードし直してください。</translation>
    </message>
    <message>
        <source>The archive is not safe to install</source>
        <translation>この圧縮ファイルは安全にインストールできません</translation>
    </message>
    <message>
        <source>Use only archives from NVIDIA.</source>
        <translation>NVIDIA から入手した圧縮ファイルだけを使用してください。</translation>
    </message>
    <message>
        <source>The archive is too large to be cuDNN</source>
        <translation>cuDNN の圧縮ファイルとしては大きすぎます</translation>
    </message>
    <message>
        <source>There is no cuDNN in this archive</source>
        <translation>この圧縮ファイルには cuDNN が含まれていません</translation>
    </message>
    <message>
        <source>This cuDNN is for another system</source>
        <translation>この cuDNN は別のシステム用です</translation>
    </message>
    <message>
        <source>It is for %1, but this PC is %2.</source>
        <extracomment>%1 and %2 are each an operating system with a processor type.</extracomment>
        <translation>%1 用ですが、この PC は %2 です。</translation>
    </message>
    <message>
        <source>In %1, these do not match: %2</source>
        <extracomment>%1 is an archive’s file name, %2 a list of files or versions.</extracomment>
        <translation>%1 の中で、次の項目が一致しません: %2</translation>
    </message>
    <message>
        <source>Use the archive as NVIDIA provides it.</source>
        <translation>NVIDIA が配布している圧縮ファイルをそのまま使用してください。</translation>
    </message>
    <message>
        <source>The archive lacks part of cuDNN</source>
        <translation>圧縮ファイル内の cuDNN の一部が不足しています</translation>
    </message>
    <message>
        <source>Missing from %1: %2</source>
        <extracomment>%1 is an archive’s file name, %2 a list of files.</extracomment>
        <translation>%1 に不足しているファイル: %2</translation>
    </message>
    <message>
        <source>The archive is protected by a password</source>
        <translation>圧縮ファイルがパスワードで保護されています</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <extracomment>%1 is an archive’s file name.</extracomment>
        <translation>%1 を読み取れません。</translation>
    </message>
    <message>
        <source>The command was not understood</source>
        <translation>コマンドの指定が正しくありません</translation>
    </message>
    <message>
        <source>Run “gpuready --help” to see the commands.</source>
        <translation>「gpuready --help」でコマンドの一覧を確認してください。</translation>
    </message>
    <message>
        <source>No CUDA Toolkit was found</source>
        <translation>CUDA Toolkit が見つかりません</translation>
    </message>
    <message>
        <source>That folder is not a CUDA Toolkit</source>
        <translation>このフォルダーは CUDA Toolkit ではありません</translation>
    </message>
    <message>
        <source>Rename or move the folder.</source>
        <translation>フォルダーの名前を変更するか、移動してください。</translation>
    </message>
    <message>
        <source>A cuDNN archive is needed</source>
        <translation>cuDNN の圧縮ファイルが必要です</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>The change was not confirmed</source>
        <translation>変更が承認されませんでした</translation>
    </message>
    <message>
        <source>Another gpuready is changing this PC</source>
        <translation>別の gpuready がこの PC を変更しています</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>終了するのを待ってから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Change %1 is only partly done.</source>
        <extracomment>%1 is the ID of a change that gpuready made to the PC.</extracomment>
        <translation>変更 %1 は途中までしか行われていません。</translation>
    </message>
    <message>
        <source>Install the CUDA Toolkit version that your program asks for.</source>
        <translation>お使いのプログラムが必要とするバージョンの CUDA Toolkit をインストールしてください。</translation>
    </message>
    <message>
        <source>A file could not be read or written</source>
        <translation>ファイルを読み書きできませんでした</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a path, %2 the system’s error message.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Permission was denied</source>
        <translation>アクセスが拒否されました</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <extracomment>%1 is a file or folder.</extracomment>
        <translation>%1 に書き込めません。</translation>
    </message>
    <message>
        <source>Check the folder’s permissions, and whether security software protects it.</source>
        <translation>フォルダーのアクセス許可と、セキュリティソフトで保護されていないかを確認してください。</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>ディスクの空き容量が足りません</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>空き容量を増やしてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>A file is in use</source>
        <translation>ファイルが使用中です</translation>
    </message>
    <message>
        <source>Close that program, then try again.</source>
        <translation>そのプログラムを終了してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or restart the PC, then try again.</source>
        <translation>GPU を使うプログラムを終了するか PC を再起動してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Something changed after the review</source>
        <translation>内容の確認後に状態が変わりました</translation>
    </message>
    <message>
        <source>Start again, so that the review is up to date.</source>
        <translation>最初からやり直して、最新の内容を確認してください。</translation>
    </message>
    <message>
        <source>A file has changed since it was installed</source>
        <translation>インストール後に変更されたファイルがあります</translation>
    </message>
    <message>
        <source>Undoing would destroy the new contents of %1.</source>
        <extracomment>%1 is a file or folder.</extracomment>
        <translation>元に戻すと、%1 の新しい内容が失われます。</translation>
    </message>
    <message>
        <source>Move that file somewhere else, then try again.</source>
        <translation>そのファイルを別の場所に移動してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>A backup is missing</source>
        <translation>バックアップが見つかりません</translation>
    </message>
    <message>
        <source>The earlier state of %1 cannot be restored.</source>
        <extracomment>%1 is a file, a folder or the ID of a change.</extracomment>
        <translation>%1 を以前の状態に戻せません。</translation>
    </message>
    <message>
        <source>A step was refused for safety</source>
        <translation>安全のため、操作を拒否しました</translation>
    </message>
    <message>
        <source>The administrator process ended unexpectedly</source>
        <translation>管理者権限のプロセスが予期せず終了しました</translation>
    </message>
    <message>
        <source>Stored data could not be read</source>
        <translation>保存されたデータを読み取れませんでした</translation>
    </message>
    <message>
        <source>This data is from a newer gpuready</source>
        <translation>新しいバージョンの gpuready で作成されたデータです</translation>
    </message>
    <message>
        <source>Update gpuready.</source>
        <translation>gpuready を更新してください。</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <extracomment>%1 is a program, such as pip or ldconfig.</extracomment>
        <translation>%1 の実行に失敗しました</translation>
    </message>
    <message>
        <source>An unexpected error occurred</source>
        <translation>予期しないエラーが発生しました</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found</source>
        <translation>NVIDIA の GPU が見つかりません</translation>
    </message>
    <message>
        <source>CUDA runs only on NVIDIA GPUs. GPUs from other makers can be used through OpenCL.</source>
        <translation>CUDA は NVIDIA の GPU でのみ動作します。他社の GPU は OpenCL で利用できます。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old</source>
        <translation>NVIDIA ドライバーが古すぎます</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver, and restart the PC.</source>
        <translation>NVIDIA ドライバーを更新し、PC を再起動してください。</translation>
    </message>
    <message>
        <source>This usually follows a driver update, and no CUDA program can start.</source>
        <translation>ドライバーの更新直後によく起こります。この状態では CUDA のプログラムを起動できません。</translation>
    </message>
    <message>
        <source>Restart the PC. If that does not help, reinstall the driver.</source>
        <translation>PC を再起動してください。解決しない場合は、ドライバーを再インストールしてください。</translation>
    </message>
    <message>
        <source>The %1 driver is using the GPU</source>
        <extracomment>A problem’s title. %1 is the name of another driver, such as nouveau.</extracomment>
        <translation>%1 ドライバーが GPU を使用しています</translation>
    </message>
    <message>
        <source>CUDA needs NVIDIA’s own driver.</source>
        <translation>CUDA には NVIDIA 純正のドライバーが必要です。</translation>
    </message>
    <message>
        <source>Install your distribution’s NVIDIA driver package, and restart the PC.</source>
        <translation>ディストリビューションの NVIDIA ドライバーパッケージをインストールし、PC を再起動してください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is not installed</source>
        <translation>NVIDIA ドライバーがインストールされていません</translation>
    </message>
    <message>
        <source>%1 was found, but CUDA cannot use it without the driver.</source>
        <extracomment>%1 is a GPU’s name.</extracomment>
        <translation>%1 が見つかりましたが、ドライバーがないと CUDA では使用できません。</translation>
    </message>
    <message>
        <source>Install the driver from NVIDIA or your distribution, and restart the PC.</source>
        <translation>NVIDIA またはディストリビューションのドライバーをインストールし、PC を再起動してください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not start</source>
        <translation>NVIDIA ドライバーが起動しません</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <extracomment>%1 is CUDA with a version, a library file or a framework.</extracomment>
        <translation>%1 がインストールされていません</translation>
    </message>
    <message>
        <source>Programs cannot find cuDNN</source>
        <translation>cuDNN が検索パスにありません</translation>
    </message>
    <message>
        <source>%1 is in %2, which is not on the search path.</source>
        <extracomment>%1 is the name of a library file, %2 a folder.</extracomment>
        <translation>%1 は %2 にありますが、このフォルダーは検索パスに含まれていません。</translation>
    </message>
    <message>
        <source>Run “Set up this PC” or “gpuready install”, then open a new terminal.</source>
        <translation>「この PC をセットアップ」または「gpuready install」を実行してから、新しいターミナルを開いてください。</translation>
    </message>
    <message>
        <source>cuDNN %1 needs zlibwapi.dll</source>
        <extracomment>A problem’s title. %1 is a cuDNN version.</extracomment>
        <translation>cuDNN %1 には zlibwapi.dll が必要です</translation>
    </message>
    <message>
        <source>Another cuDNN is found first</source>
        <translation>別の cuDNN が先に見つかります</translation>
    </message>
    <message>
        <source>Programs load cuDNN %1, not %2.</source>
        <extracomment>%1 is the cuDNN version that is loaded, %2 the version that is needed.</extracomment>
        <translation>cuDNN %2 ではなく %1 が読み込まれます。</translation>
    </message>
    <message>
        <source>cuDNN is not installed</source>
        <translation>cuDNN がインストールされていません</translation>
    </message>
    <message>
        <source>Install it with “Set up this PC” or “gpuready install”.</source>
        <translation>「この PC をセットアップ」または「gpuready install」でインストールしてください。</translation>
    </message>
    <message>
        <source>Some cuDNN files are missing</source>
        <translation>cuDNN のファイルが一部足りません</translation>
    </message>
    <message>
        <source>This cuDNN is for another CUDA version</source>
        <translation>この cuDNN は別のバージョンの CUDA 用です</translation>
    </message>
    <message>
        <source>This cuDNN does not support your GPU</source>
        <translation>この cuDNN はお使いの GPU に対応していません</translation>
    </message>
    <message>
        <source>Another CUDA Toolkit is selected</source>
        <translation>別の CUDA Toolkit が選択されています</translation>
    </message>
    <message>
        <source>%1 is used instead of %2.</source>
        <extracomment>%1 and %2 are the folders of two CUDA Toolkits.</extracomment>
        <translation>%2 ではなく %1 が使用されます。</translation>
    </message>
    <message>
        <source>The Path variable is too long</source>
        <translation>環境変数 Path が長すぎます</translation>
    </message>
    <message>
        <source>A stub is loaded instead of the driver</source>
        <translation>ドライバーの代わりにスタブが読み込まれます</translation>
    </message>
    <message>
        <source>The libcuda in %1 is only for building programs, and cannot run them.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 の libcuda はビルド専用で、プログラムの実行には使えません。</translation>
    </message>
    <message>
        <source>The GPU is hidden from CUDA</source>
        <translation>GPU が CUDA から見えない設定になっています</translation>
    </message>
    <message>
        <source>Remove that variable, or set it to 0.</source>
        <translation>この環境変数を削除するか、0 に設定してください。</translation>
    </message>
    <message>
        <source>%1 is for another kind of processor</source>
        <extracomment>%1 is the file name of a library or of Python.</extracomment>
        <translation>%1 は別の種類のプロセッサ用です</translation>
    </message>
    <message>
        <source>Build tools that read this variable will fail.</source>
        <translation>この環境変数を参照するビルドツールでエラーが発生します。</translation>
    </message>
    <message>
        <source>A new terminal has different settings</source>
        <translation>新しいターミナルでは設定が異なります</translation>
    </message>
    <message>
        <source>Programs that were already open, this one included, still have the earlier settings.</source>
        <translation>このプログラムを含め、すでに開いているプログラムは以前の設定のままです。</translation>
    </message>
    <message>
        <source>Close and reopen your terminal or editor.</source>
        <translation>ターミナルやエディターを閉じて、開き直してください。</translation>
    </message>
    <message>
        <source>An earlier change was interrupted</source>
        <translation>前回の変更が中断されています</translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>OpenCL デバイスが見つかりません</translation>
    </message>
    <message>
        <source>OpenCL needs a driver from the GPU’s maker.</source>
        <translation>OpenCL には GPU メーカーのドライバーが必要です。</translation>
    </message>
    <message>
        <source>Install the GPU maker’s driver, with its OpenCL support.</source>
        <translation>GPU メーカーの OpenCL 対応ドライバーをインストールしてください。</translation>
    </message>
    <message>
        <source>OpenCL programs will run on the CPU only.</source>
        <translation>OpenCL のプログラムは CPU でのみ動作します。</translation>
    </message>
    <message>
        <source>This file is not an archive</source>
        <translation>このファイルは圧縮ファイルではありません</translation>
    </message>
    <message>
        <source>%1 is not a zip, tar or deb file. It may be an installer, or a sign-in page saved under the archive’s name.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>%1 は zip、tar、deb のいずれでもありません。インストーラーか、圧縮ファイルの名前で保存されたサインインページの可能性があります。</translation>
    </message>
    <message>
        <source>%1 is cut short</source>
        <extracomment>%1 is a library’s file name. The file is incomplete.</extracomment>
        <translation>%1 が途中で切れています</translation>
    </message>
    <message>
        <source>Download and install it again.</source>
        <translation>ダウンロードとインストールをやり直してください。</translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>How serious a problem is.</extracomment>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <extracomment>How serious a problem is, or the state of a part such as the driver.</extracomment>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>The lowest level after Error and Warning: for information only.</extracomment>
        <translation>情報</translation>
    </message>
    <message>
        <source>Driver</source>
        <extracomment>The GPU driver, as a label.</extracomment>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>Framework</source>
        <extracomment>A label for PyTorch, TensorFlow and the like.
----------
The label of a list: PyTorch, TensorFlow and so on.</extracomment>
        <translation>フレームワーク</translation>
    </message>
    <message>
        <source>Works</source>
        <extracomment>The state of a part, such as the driver: it passed its test.</extracomment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Found</source>
        <extracomment>The state of a part: it is present, but has not been tested.</extracomment>
        <translation>検出済み</translation>
    </message>
    <message>
        <source>Problem</source>
        <extracomment>The state of a part: it has a problem.</extracomment>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>Not found</source>
        <extracomment>The state of a part or a file: it is missing.</extracomment>
        <translation>未検出</translation>
    </message>
    <message>
        <source>CUDA vector addition</source>
        <extracomment>A test’s name.</extracomment>
        <translation>CUDA ベクトル加算</translation>
    </message>
    <message>
        <source>cuBLAS matrix product</source>
        <extracomment>A test’s name.</extracomment>
        <translation>cuBLAS 行列積</translation>
    </message>
    <message>
        <source>cuDNN convolution</source>
        <extracomment>A test’s name.</extracomment>
        <translation>cuDNN 畳み込み</translation>
    </message>
    <message>
        <source>Kernel built by nvcc</source>
        <translation>nvcc でビルドしたカーネル</translation>
    </message>
    <message>
        <source>OpenCL 4×4 product</source>
        <extracomment>A test’s name: a matrix product.</extracomment>
        <translation>OpenCL 4×4 行列積</translation>
    </message>
    <message>
        <source>Passed</source>
        <extracomment>A test’s result.</extracomment>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <extracomment>A test’s result.</extracomment>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Skipped</source>
        <extracomment>A test’s result.</extracomment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Unpacking and checking the archive…</source>
        <translation>圧縮ファイルを展開して検査しています…</translation>
    </message>
    <message>
        <source>Comparing files…</source>
        <extracomment>Progress text.</extracomment>
        <translation>ファイルを比較しています…</translation>
    </message>
    <message>
        <source>Installing…</source>
        <extracomment>Progress text.</extracomment>
        <translation>インストールしています…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <extracomment>Progress text while a change is undone or rolled back.</extracomment>
        <translation>元に戻しています…</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>The state of a change in the history: it was interrupted.</extracomment>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Applied</source>
        <extracomment>The state of a change in the history.</extracomment>
        <translation>適用済み</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <extracomment>The state of a change in the history: it did not finish, and was reversed.</extracomment>
        <translation>ロールバック済み</translation>
    </message>
    <message>
        <source>Undone</source>
        <extracomment>The state of a change in the history: the user chose Undo.</extracomment>
        <translation>元に戻しました</translation>
    </message>
    <message>
        <source>Only me</source>
        <extracomment>A choice of whom a change applies to.</extracomment>
        <translation>自分のみ</translation>
    </message>
    <message>
        <source>All users</source>
        <extracomment>A choice of whom a change applies to.</extracomment>
        <translation>すべてのユーザー</translation>
    </message>
    <message>
        <source>Done.</source>
        <extracomment>Shown when a change has been made. Other texts quote it.</extracomment>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>cuDNN %1 for CUDA %2</source>
        <extracomment>%1 is a cuDNN version, %2 a CUDA version.</extracomment>
        <translation>CUDA %2 用 cuDNN %1</translation>
    </message>
    <message>
        <source>Install cuDNN %1 for CUDA %2</source>
        <extracomment>The name of a change. %1 is a cuDNN version, %2 a CUDA version.</extracomment>
        <translation>CUDA %2 用 cuDNN %1 のインストール</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>A label before the operating system’s name.</extracomment>
        <translation>システム</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <extracomment>%1 is a number such as 8.6. Keep NVIDIA’s term in Latin letters.</extracomment>
        <translation>Compute Capability %1</translation>
    </message>
    <message>
        <source>supports CUDA up to %1</source>
        <extracomment>Said of the driver. %1 is a CUDA version.</extracomment>
        <translation>CUDA %1 まで対応</translation>
    </message>
    <message>
        <source>runtime only</source>
        <extracomment>Said of a CUDA Toolkit that has libraries but no compiler.</extracomment>
        <translation>ランタイムのみ</translation>
    </message>
    <message>
        <source>not a GPU</source>
        <extracomment>A remark on an OpenCL device, such as a CPU.</extracomment>
        <translation>GPU 以外</translation>
    </message>
    <message>
        <source>Compiler</source>
        <extracomment>A label for the C++ compiler.</extracomment>
        <translation>コンパイラー</translation>
    </message>
    <message>
        <source>cuDNN %1 is not in the catalog</source>
        <extracomment>%1 is a version. The catalog is gpuready’s list of known versions.</extracomment>
        <translation>cuDNN %1 はカタログに登録されていません</translation>
    </message>
    <message>
        <source>This cuDNN could not be checked against a GPU</source>
        <translation>この cuDNN が GPU に対応しているかを確認できませんでした</translation>
    </message>
    <message>
        <source>Your own Path cannot take priority</source>
        <translation>ユーザーの Path では優先されません</translation>
    </message>
    <message>
        <source>Choose “All users” (--scope system) instead.</source>
        <translation>代わりに「すべてのユーザー」(--scope system) を選択してください。</translation>
    </message>
    <message>
        <source>On a shared PC, choose “Only me” (--scope user).</source>
        <translation>共用の PC では「自分のみ」(--scope user) を選択してください。</translation>
    </message>
    <message>
        <source>The driver or library crashed</source>
        <translation>ドライバーまたはライブラリが異常終了しました</translation>
    </message>
    <message>
        <source>Wrong result: %1 instead of %2</source>
        <extracomment>%1 is the number calculated, %2 the correct one.</extracomment>
        <translation>計算結果が正しくありません (結果: %1、正しい結果: %2)</translation>
    </message>
    <message>
        <source>%1 returned error %2</source>
        <extracomment>%1 is the name of a function, %2 an error code.</extracomment>
        <translation>%1 でエラーが発生しました: %2</translation>
    </message>
    <message>
        <source>%1 could not be loaded</source>
        <extracomment>%1 is a library’s file name.</extracomment>
        <translation>%1 を読み込めませんでした</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU</source>
        <translation>NVIDIA の GPU がありません</translation>
    </message>
    <message>
        <source>The driver test did not pass</source>
        <translation>ドライバーのテストに成功していません</translation>
    </message>
    <message>
        <source>cuDNN %1 is too old for this test</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>cuDNN %1 は古いため、このテストを実行できません</translation>
    </message>
    <message>
        <source>There is no C++ compiler for nvcc to use</source>
        <translation>nvcc が使用する C++ コンパイラーがありません</translation>
    </message>
    <message>
        <source>nvcc would run part of its own folder’s name as a command</source>
        <translation>nvcc が、自身のあるフォルダーの名前の一部をコマンドとして実行してしまいます</translation>
    </message>
    <message>
        <source>CUDA is ready</source>
        <extracomment>The result of a check.</extracomment>
        <translation>CUDA を使用できます</translation>
    </message>
    <message>
        <source>OpenCL is ready</source>
        <extracomment>The result of a check.</extracomment>
        <translation>OpenCL を使用できます</translation>
    </message>
    <message>
        <source>Not ready</source>
        <extracomment>The result of a check: the PC has problems.</extracomment>
        <translation>まだ使用できません</translation>
    </message>
    <message>
        <source>Start with the first problem listed.</source>
        <translation>最初に表示されている問題から対処してください。</translation>
    </message>
    <message>
        <source>Not tested on a GPU</source>
        <translation>GPU ではテストしていません</translation>
    </message>
    <message>
        <source>The driver works; CUDA’s libraries are not tested</source>
        <translation>ドライバーは動作しますが、CUDA のライブラリは未テストです</translation>
    </message>
    <message>
        <source>CUDA works; cuDNN is not tested</source>
        <translation>CUDA は動作しますが、cuDNN は未テストです</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <extracomment>A heading. %1 is the name of the change that will be undone.</extracomment>
        <translation>元に戻す変更: %1</translation>
    </message>
    <message>
        <source>Before</source>
        <extracomment>The label of a value before a change.</extracomment>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <extracomment>The label of a value after a change.</extracomment>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>An action in the list of changes: a file or variable gets its old contents again.</extracomment>
        <translation>復元</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A page’s title, and the action of a step that deletes a file or a variable.</extracomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>An action in the list of changes, before a file or packages.</extracomment>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>An action in the list of changes, before a file or packages.</extracomment>
        <translation>追加</translation>
    </message>
    <message>
        <source>(not set)</source>
        <extracomment>Shown in place of the value of an environment variable.</extracomment>
        <translation>(未設定)</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>An action in the list of changes, before a variable or a file’s permissions.</extracomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>folder</source>
        <extracomment>A remark in the list of changes: the item is a folder.</extracomment>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>An action in the list of changes, before a file.</extracomment>
        <translation>編集</translation>
    </message>
    <message>
        <source>one line removed</source>
        <extracomment>A remark in the list of changes, about a text file.</extracomment>
        <translation>1 行削除</translation>
    </message>
    <message>
        <source>one line added</source>
        <extracomment>A remark in the list of changes, about a text file.</extracomment>
        <translation>1 行追加</translation>
    </message>
    <message>
        <source>Refresh</source>
        <extracomment>An action in the list of changes, before the library cache or the environment variables.</extracomment>
        <translation>更新</translation>
    </message>
    <message>
        <source>The library cache (ldconfig)</source>
        <translation>ライブラリキャッシュ (ldconfig)</translation>
    </message>
    <message>
        <source>Everything is already in place. Nothing needs to change.</source>
        <translation>すでに必要なものがそろっているため、変更はありません。</translation>
    </message>
    <message>
        <source>OpenCL needs no files from here. It comes with the GPU’s driver.</source>
        <translation>OpenCL は GPU のドライバーに含まれているため、ここで用意するファイルはありません。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻せる変更はありません。</translation>
    </message>
    <message>
        <source>No change was interrupted.</source>
        <translation>中断された変更はありません。</translation>
    </message>
    <message>
        <source>gpuready has not changed anything on this PC.</source>
        <translation>gpuready はこの PC を変更していません。</translation>
    </message>
    <message>
        <source>Show the steps, and change nothing.</source>
        <translation>手順を表示するだけで、何も変更しません。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>1 つの JSON オブジェクトを出力します。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <extracomment>Help for --help.</extracomment>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <extracomment>Help for --version: gpuready’s own version.</extracomment>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>List the changes made so far.</source>
        <translation>これまでの変更を一覧表示します。</translation>
    </message>
    <message>
        <source>Keep the installed cuDNN %1</source>
        <extracomment>A radio button. %1 is a version.</extracomment>
        <translation>インストール済みの cuDNN %1 をそのまま使用</translation>
    </message>
    <message>
        <source>B&amp;rowse…</source>
        <extracomment>A button. Opens a file or folder dialog.</extracomment>
        <translation>参照(&amp;R)...</translation>
    </message>
    <message>
        <source>cuDNN archive</source>
        <extracomment>The title of a file dialog.</extracomment>
        <translation>cuDNN の圧縮ファイル</translation>
    </message>
    <message>
        <source>Or drop the archive on this window.</source>
        <translation>圧縮ファイルをこのウィンドウにドロップすることもできます。</translation>
    </message>
    <message>
        <source>The archive is complete: %1</source>
        <extracomment>%1 is the cuDNN in it, with its version.</extracomment>
        <translation>圧縮ファイルに不足はありません: %1</translation>
    </message>
    <message>
        <source>Open NVIDIA’s download page</source>
        <translation>NVIDIA のダウンロードページを開く</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <extracomment>A button.</extracomment>
        <translation>再チェック(&amp;A)</translation>
    </message>
    <message>
        <source>CUDA Toolkit</source>
        <translation>CUDA Toolkit</translation>
    </message>
    <message>
        <source>What do you want to run?</source>
        <translation>何を実行しますか?</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を調べています…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <extracomment>A button beside the latest change in the history.</extracomment>
        <translation>元に戻す(&amp;U)...</translation>
    </message>
    <message>
        <source>Get your GPU ready</source>
        <extracomment>The Home page’s title.</extracomment>
        <translation>GPU のセットアップ</translation>
    </message>
    <message>
        <source>Set up this PC</source>
        <extracomment>The main button on Home. Installs CUDA and cuDNN; not “settings”.</extracomment>
        <translation>この PC をセットアップ</translation>
    </message>
    <message>
        <source>Check this PC</source>
        <translation>この PC をチェック</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Undo the change</source>
        <extracomment>A button for an interrupted change, and the title of the page that undoes a change.</extracomment>
        <translation>変更を元に戻す</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>インストール(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>A button. Undoes a change.</extracomment>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>完了(&amp;F)</translation>
    </message>
    <message>
        <source>&lt; &amp;Back</source>
        <extracomment>A wizard button, worded as in Windows installers.</extracomment>
        <translation>&lt; 戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next &gt;</source>
        <extracomment>A wizard button, worded as in Windows installers.</extracomment>
        <translation>次へ(&amp;N) &gt;</translation>
    </message>
    <message>
        <source>Running the tests…</source>
        <extracomment>A status while waiting.</extracomment>
        <translation>テストを実行しています…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A button or menu item. Copies text to the clipboard.</extracomment>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Size: %1</source>
        <extracomment>%1 is an amount of disk space, such as “2.1 GB”.</extracomment>
        <translation>サイズ: %1</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <extracomment>A button, after a failed installation.</extracomment>
        <translation>再試行(&amp;T)</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <extracomment>Time remaining. %1 is a number of seconds.</extracomment>
        <translation>残り約 %1 秒</translation>
    </message>
    <message>
        <source>This PC</source>
        <extracomment>A setup step, and a heading over facts about this PC.</extracomment>
        <translation>この PC</translation>
    </message>
    <message>
        <source>What to run</source>
        <extracomment>A label for what the user wants to run, such as PyTorch.
----------
A setup step, and the label of a list of frameworks, CUDA and OpenCL.</extracomment>
        <translation>用途</translation>
    </message>
    <message>
        <source>Files</source>
        <extracomment>A setup step: choosing and downloading files.</extracomment>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A setup step: reviewing the changes before they are made.</extracomment>
        <translation>確認</translation>
    </message>
    <message>
        <source>Install</source>
        <extracomment>A setup step.</extracomment>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>A setup step, and a heading over test results.</extracomment>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>The list of display languages.</extracomment>
        <translation>言語</translation>
    </message>
    <message>
        <source>Loaded from %1</source>
        <extracomment>%1 is the folder that cuDNN was loaded from.</extracomment>
        <translation>読み込み元: %1</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>Stopping safely…</source>
        <extracomment>A status, after the user cancels.</extracomment>
        <translation>安全に停止しています…</translation>
    </message>
    <message>
        <source>Untested</source>
        <extracomment>The state of a part: no test was run.</extracomment>
        <translation>未テスト</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <extracomment>The state of a change in the history: the user chose “Leave unfinished”.</extracomment>
        <translation>未完了のまま</translation>
    </message>
    <message>
        <source>This matters only if you compile CUDA code yourself.</source>
        <translation>ご自身で CUDA のコードをコンパイルする場合にのみ影響します。</translation>
    </message>
    <message>
        <source>This nvcc does not support the installed C++ compiler</source>
        <translation>この nvcc は、インストールされているバージョンの C++ コンパイラーに対応していません</translation>
    </message>
    <message>
        <source>%1 does not support GPUs as old as compute capability %2</source>
        <extracomment>%1 is CUDA or a framework with its version, %2 a number such as 3.5.</extracomment>
        <translation>%1 は、Compute Capability %2 の古い GPU には対応していません</translation>
    </message>
    <message>
        <source>CUDA %1 is older than this GPU, which needs CUDA %2 or later</source>
        <extracomment>%1 and %2 are versions.</extracomment>
        <translation>CUDA %1 はこの GPU より古く、この GPU には CUDA %2 以降が必要です</translation>
    </message>
    <message>
        <source>A program may still start after minutes of compiling, but cannot be relied on.</source>
        <translation>数分のコンパイルの後に起動する場合もありますが、正しく動作する保証はありません。</translation>
    </message>
    <message>
        <source>%1 has no code for compute capability %2</source>
        <extracomment>%1 is a framework with its version, %2 a number such as 8.6.</extracomment>
        <translation>%1 には、Compute Capability %2 向けのコードがありません</translation>
    </message>
    <message>
        <source>%1 needs driver %2 or later</source>
        <extracomment>%1 is CUDA or a framework with its version, %2 a driver version.</extracomment>
        <translation>%1 にはドライバー %2 以降が必要です</translation>
    </message>
    <message>
        <source>Use it inside WSL 2.</source>
        <translation>WSL 2 の中で使用してください。</translation>
    </message>
    <message>
        <source>It may still work.</source>
        <translation>動作する可能性はあります。</translation>
    </message>
    <message>
        <source>This GPU’s compute capability is not known</source>
        <translation>この GPU の Compute Capability は不明です</translation>
    </message>
    <message>
        <source>%1 needs driver %2 or later, and this PC has %3</source>
        <extracomment>%1 is a product with its version, %2 and %3 are driver versions.</extracomment>
        <translation>%1 にはドライバー %2 以降が必要ですが、この PC のドライバーは %3 です</translation>
    </message>
    <message>
        <source>This needs driver %1 or later</source>
        <extracomment>%1 is a driver version.</extracomment>
        <translation>ドライバー %1 以降が必要です</translation>
    </message>
    <message>
        <source>NVIDIA publishes no SHA-256 for %1</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>NVIDIA は %1 の SHA-256 を公開していません</translation>
    </message>
    <message>
        <source>An archive is checked for damage, and a Windows installer for NVIDIA’s signature.</source>
        <translation>圧縮ファイルは破損の有無を、Windows のインストーラーは NVIDIA の署名を確認します。</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3</source>
        <extracomment>%1 is a framework with its version, %2 and %3 the lowest and highest Python versions.</extracomment>
        <translation>%1 には Python %2～%3 が必要です</translation>
    </message>
    <message>
        <source>Unknown GPU: %1</source>
        <extracomment>%1 is the GPU name that the user typed.</extracomment>
        <translation>不明な GPU です: %1</translation>
    </message>
    <message>
        <source>Several different GPUs are called “%1”</source>
        <extracomment>%1 is the GPU name that the user typed.</extracomment>
        <translation>「%1」という名前の GPU は複数あります</translation>
    </message>
    <message>
        <source>This is not a Python environment</source>
        <translation>Python 環境ではありません</translation>
    </message>
    <message>
        <source>The file is too large</source>
        <translation>ファイルが大きすぎます</translation>
    </message>
    <message>
        <source>CUDA %1 is not installed</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>CUDA %1 はインストールされていません</translation>
    </message>
    <message>
        <source>Installed: %2</source>
        <extracomment>%2 is a list of CUDA versions.</extracomment>
        <translation>インストール済み: %2</translation>
    </message>
    <message>
        <source>Install it with “gpuready install --for cuda==%1”.</source>
        <extracomment>%1 is a version, inside a command.</extracomment>
        <translation>「gpuready install --for cuda==%1」でインストールしてください。</translation>
    </message>
    <message>
        <source>The folder is already in use</source>
        <translation>このフォルダーはすでに使われています</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, for which this build has no code.</source>
        <extracomment>%1 is a GPU’s name, %2 a number such as 12.0.</extracomment>
        <translation>%1 の Compute Capability は %2 ですが、このビルドには対応するコードがありません。</translation>
    </message>
    <message>
        <source>This %1 cannot use a GPU</source>
        <extracomment>%1 is a framework with its version, such as &quot;PyTorch 2.8&quot;.</extracomment>
        <translation>この %1 は GPU を使用できません</translation>
    </message>
    <message>
        <source>The installed package was built for the CPU only.</source>
        <translation>インストールされているパッケージは CPU 専用です。</translation>
    </message>
    <message>
        <source>Replace it with the GPU build. Installing CUDA does not help.</source>
        <translation>GPU 版に置き換えてください。CUDA をインストールしても解決しません。</translation>
    </message>
    <message>
        <source>TensorFlow %1 has no GPU support on Windows itself</source>
        <extracomment>%1 is a version. &quot;Windows itself&quot; means outside WSL.</extracomment>
        <translation>TensorFlow %1 は Windows 上で直接 GPU を使用できません</translation>
    </message>
    <message>
        <source>%1 was not found</source>
        <extracomment>%1 is a framework, perhaps with a version, such as &quot;PyTorch&quot;.</extracomment>
        <translation>%1 が見つかりません</translation>
    </message>
    <message>
        <source>NVIDIA’s installer left CUDA %1 incomplete</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>NVIDIA のインストーラーによる CUDA %1 のインストールが不完全です</translation>
    </message>
    <message>
        <source>Run the installer yourself as a custom install, without Nsight and the Visual Studio integration.</source>
        <translation>インストーラーを手動で実行し、カスタムインストールで Nsight と Visual Studio Integration を外してください。</translation>
    </message>
    <message>
        <source>CUDA works; %2 is not tested</source>
        <extracomment>%2 is a framework or a program, such as PyTorch.</extracomment>
        <translation>CUDA は動作しますが、%2 は未テストです</translation>
    </message>
    <message>
        <source>%1 needs a newer driver first</source>
        <extracomment>A headline. %1 is what the user wants to run, such as PyTorch 2.5.</extracomment>
        <translation>%1 を使用するには、先にドライバーの更新が必要です</translation>
    </message>
    <message>
        <source>%1 cannot use a GPU on this PC</source>
        <extracomment>A headline. %1 is what the user wants to run, such as PyTorch 2.5.</extracomment>
        <translation>%1 は、この PC では GPU を使用できません</translation>
    </message>
    <message>
        <source>Install your distribution’s NVIDIA driver package, version %1 or later. On Ubuntu, it is under “Additional Drivers”.</source>
        <extracomment>%1 is a driver version.</extracomment>
        <translation>ディストリビューションの NVIDIA ドライバーパッケージ (バージョン %1 以降) をインストールしてください。Ubuntu では「追加のドライバー」にあります。</translation>
    </message>
    <message>
        <source>Open %1 and search for %2.</source>
        <extracomment>%1 is the URL of NVIDIA’s driver page, %2 the GPU’s name.</extracomment>
        <translation>%1 を開き、%2 を検索してください。</translation>
    </message>
    <message>
        <source>Download the driver for Windows, version %1 or later.</source>
        <extracomment>%1 is a driver version.</extracomment>
        <translation>Windows 用のドライバー (バージョン %1 以降) をダウンロードしてください。</translation>
    </message>
    <message>
        <source>Do this in Windows. Never install a driver inside WSL.</source>
        <translation>この作業は Windows 側で行ってください。WSL の中にはドライバーをインストールしないでください。</translation>
    </message>
    <message>
        <source>NVIDIA driver %1 or later</source>
        <extracomment>An item in a list of what to install. %1 is a driver version.</extracomment>
        <translation>NVIDIA ドライバー %1 以降</translation>
    </message>
    <message>
        <source>The download did not finish</source>
        <translation>ダウンロードが完了しませんでした</translation>
    </message>
    <message>
        <source>If this network has a sign-in page, sign in with your browser. Otherwise use a mirror.</source>
        <translation>このネットワークにサインインページがある場合は、ブラウザーでサインインしてください。ない場合はミラーを使用してください。</translation>
    </message>
    <message>
        <source>This is not the file that NVIDIA published</source>
        <translation>NVIDIA が公開したファイルと一致しません</translation>
    </message>
    <message>
        <source>Try again. If it happens again, use another network or mirror.</source>
        <translation>もう一度お試しください。繰り返す場合は、別のネットワークまたはミラーを使用してください。</translation>
    </message>
    <message>
        <source>This file needs an NVIDIA account: %1</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>このファイルには NVIDIA アカウントが必要です: %1</translation>
    </message>
    <message>
        <source>Sign in at %2 and download it.</source>
        <extracomment>%2 is the URL of NVIDIA’s download page.</extracomment>
        <translation>%2 でサインインしてダウンロードしてください。</translation>
    </message>
    <message>
        <source>There is not enough free space</source>
        <translation>空き容量が足りません</translation>
    </message>
    <message>
        <source>%2 cannot use cuDNN %1</source>
        <extracomment>%1 is a version, %2 a framework with its version.</extracomment>
        <translation>%2 では cuDNN %1 を使用できません</translation>
    </message>
    <message>
        <source>This is neither a folder nor an http or https address</source>
        <translation>フォルダーでも、http または https のアドレスでもありません</translation>
    </message>
    <message>
        <source>NVIDIA’s installer cannot be stopped or undone from here</source>
        <translation>NVIDIA のインストーラーは、ここから中止したり元に戻したりできません</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <extracomment>Progress text.</extracomment>
        <translation>ダウンロードしています…</translation>
    </message>
    <message>
        <source>Install CUDA %1 and cuDNN %2</source>
        <extracomment>The name of a change. %1 is a CUDA version, %2 a cuDNN version.</extracomment>
        <translation>CUDA %1 と cuDNN %2 のインストール</translation>
    </message>
    <message>
        <source>Install CUDA %1</source>
        <extracomment>The name of a change. %1 is a version.</extracomment>
        <translation>CUDA %1 のインストール</translation>
    </message>
    <message>
        <source>Run NVIDIA’s installer for CUDA %1</source>
        <extracomment>The name of a change. %1 is a version.</extracomment>
        <translation>CUDA %1 の NVIDIA インストーラーの実行</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <extracomment>Time remaining. %1 is a number of minutes.</extracomment>
        <translation>残り約 %1 分</translation>
    </message>
    <message>
        <source>files: %1</source>
        <extracomment>%1 is a number of files.</extracomment>
        <translation>%1 個のファイル</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>An action in the list of changes: Undo leaves this item as it is.</extracomment>
        <translation>保持</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>An action in the list of changes, before an installer.</extracomment>
        <translation>実行</translation>
    </message>
    <message>
        <source>What you want to run, such as tensorflow==2.2, pytorch, cuda==11.8 or opencl.</source>
        <translation>実行する対象を指定します (例: tensorflow==2.2、pytorch、cuda==11.8、opencl)。</translation>
    </message>
    <message>
        <source>Where to write the result.</source>
        <translation>結果の出力先を指定します。</translation>
    </message>
    <message>
        <source>Load a newer catalog.</source>
        <translation>新しいカタログを読み込みます。</translation>
    </message>
    <message>
        <source>Download cuDNN %1</source>
        <extracomment>A radio button. %1 is a version.</extracomment>
        <translation>cuDNN %1 をダウンロード</translation>
    </message>
    <message>
        <source>From: %1</source>
        <extracomment>%1 is where the files come from: “NVIDIA”, a web address or a folder.</extracomment>
        <translation>取得元: %1</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <extracomment>A button.</extracomment>
        <translation>ダウンロード(&amp;D)</translation>
    </message>
    <message>
        <source>Each file is checked before it is used. Nothing is installed until you have reviewed it.</source>
        <translation>各ファイルは使用前に検査します。内容を確認いただくまで、何もインストールしません。</translation>
    </message>
    <message>
        <source>Nothing has to be downloaded from NVIDIA.</source>
        <translation>NVIDIA からダウンロードするものはありません。</translation>
    </message>
    <message>
        <source>Version</source>
        <extracomment>The label of a list of a framework’s or CUDA’s versions.</extracomment>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Download a new one</source>
        <extracomment>A radio button under the installed CUDA Toolkits.</extracomment>
        <translation>新しくダウンロード</translation>
    </message>
    <message>
        <source>Use %1 instead</source>
        <extracomment>A button. %1 is a framework or CUDA, with a version.</extracomment>
        <translation>代わりに %1 を使用</translation>
    </message>
    <message>
        <source>Nothing on this PC changes until you have reviewed it, and gpuready’s changes can be undone.</source>
        <translation>内容を確認いただくまで、この PC は変更されません。gpuready による変更は元に戻せます。</translation>
    </message>
    <message>
        <source>Switch the CUDA version</source>
        <translation>CUDA のバージョンの切り替え</translation>
    </message>
    <message>
        <source>CUDA stays installed. Only the Python environment was not made.</source>
        <translation>CUDA はインストールされたままです。Python 環境だけが作成されませんでした。</translation>
    </message>
    <message>
        <source>Copy for %1</source>
        <extracomment>A button that copies commands. %1 is a shell: cmd, powershell, sh or fish.</extracomment>
        <translation>%1 用にコピー</translation>
    </message>
    <message>
        <source>Install or update the NVIDIA driver on Windows, then run “wsl --shutdown”. Never install a Linux driver inside WSL.</source>
        <translation>Windows 側で NVIDIA ドライバーをインストールまたは更新してから、「wsl --shutdown」を実行してください。WSL 内には Linux 用ドライバーをインストールしないでください。</translation>
    </message>
    <message>
        <source>The driver was updated to %2, but %1 is still running, so no CUDA program can start.</source>
        <extracomment>%1 is the driver version that is running, %2 the version that is installed.</extracomment>
        <translation>ドライバーは %2 に更新されましたが、%1 がまだ動作しているため、CUDA のプログラムを起動できません。</translation>
    </message>
    <message>
        <source>Restart the PC. Nothing needs to be reinstalled.</source>
        <translation>PC を再起動してください。再インストールは必要ありません。</translation>
    </message>
    <message>
        <source>%1 is disabled in Device Manager.</source>
        <extracomment>%1 is a GPU’s name.</extracomment>
        <translation>%1 はデバイス マネージャーで無効になっています。</translation>
    </message>
    <message>
        <source>%1 is listed twice with different keys, so apt refuses to read any source.</source>
        <extracomment>%1 is the repository’s URL.</extracomment>
        <translation>%1 が異なる鍵で重複して登録されているため、apt はどのソースも読み込めません。</translation>
    </message>
    <message>
        <source>The temporary folder cannot be used</source>
        <translation>一時フォルダーを使用できません</translation>
    </message>
    <message>
        <source>The C++ compiler is not set up in this terminal</source>
        <translation>このターミナルでは C++ コンパイラーが設定されていません</translation>
    </message>
    <message>
        <source>Run nvcc from the “x64 Native Tools Command Prompt”.</source>
        <translation>nvcc は「x64 Native Tools Command Prompt」から実行してください。</translation>
    </message>
    <message>
        <source>Run NVIDIA’s installer again with “Visual Studio Integration” selected, then clear CMake’s cache.</source>
        <translation>「Visual Studio Integration」を選択して NVIDIA のインストーラーを再実行し、CMake のキャッシュを削除してください。</translation>
    </message>
    <message>
        <source>The OpenCL loader, which programs call first, is not installed.</source>
        <translation>プログラムが最初に呼び出す OpenCL ローダーがインストールされていません。</translation>
    </message>
    <message>
        <source>On Linux, install the loader’s package. On Windows, it comes with the GPU maker’s driver.</source>
        <translation>Linux ではローダーのパッケージをインストールしてください。Windows では GPU メーカーのドライバーに含まれています。</translation>
    </message>
    <message>
        <source>No driver is registered with the OpenCL loader.</source>
        <translation>OpenCL ローダーにドライバーが 1 つも登録されていません。</translation>
    </message>
    <message>
        <source>An OpenCL driver is installed but not registered</source>
        <translation>OpenCL ドライバーはありますが、登録されていません</translation>
    </message>
    <message>
        <source>The platform %1 loads, but lists no device.</source>
        <extracomment>%1 is the name of an OpenCL platform.</extracomment>
        <translation>プラットフォーム %1 は読み込まれますが、デバイスが 1 つもありません。</translation>
    </message>
    <message>
        <source>OCL_ICD_VENDORS keeps the loader from finding %1.</source>
        <extracomment>%1 is a library’s file name.</extracomment>
        <translation>OCL_ICD_VENDORS の設定により、ローダーで %1 が検出されません。</translation>
    </message>
    <message>
        <source>The GPU’s memory is nearly full</source>
        <translation>GPU のメモリがほとんど残っていません</translation>
    </message>
    <message>
        <source>Close the programs that are using the GPU, or lower the batch size.</source>
        <translation>GPU を使用しているプログラムを終了するか、バッチサイズを小さくしてください。</translation>
    </message>
    <message>
        <source>The CUDA compiler is newer than the driver</source>
        <translation>CUDA のコンパイラーがドライバーより新しいバージョンです</translation>
    </message>
    <message>
        <source>The driver’s nvidia_uvm module is not working</source>
        <translation>ドライバーの nvidia_uvm モジュールが動作していません</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU and reload the module, or restart the PC.</source>
        <translation>GPU を使用するプログラムを終了してモジュールを読み込み直すか、PC を再起動してください。</translation>
    </message>
    <message>
        <source>You have no permission to use the GPU</source>
        <translation>GPU を使用する権限がありません</translation>
    </message>
    <message>
        <source>Secure Boot is blocking the driver</source>
        <translation>セキュアブートがドライバーをブロックしています</translation>
    </message>
    <message>
        <source>The kernel module is not signed with a key that this PC trusts.</source>
        <translation>カーネルモジュールが、この PC の信頼する鍵で署名されていません。</translation>
    </message>
    <message>
        <source>Install your distribution’s signed module, or import the module’s key with mokutil. Then restart, choose “Enroll MOK” on the blue screen, and type the password that you set.</source>
        <translation>ディストリビューションの署名済みモジュールをインストールするか、mokutil でモジュールの鍵をインポートしてください。その後再起動し、青い画面で「Enroll MOK」を選んで、設定したパスワードを入力してください。</translation>
    </message>
    <message>
        <source>nvidia-smi is not on the search path</source>
        <translation>nvidia-smi が検索パスにありません</translation>
    </message>
    <message>
        <source>Run it by its full path, or add that folder to PATH.</source>
        <translation>フルパスで実行するか、このフォルダーを PATH に追加してください。</translation>
    </message>
    <message>
        <source>A program is using the GPU</source>
        <translation>プログラムが GPU を使用しています</translation>
    </message>
    <message>
        <source>nvidia_uvm cannot be reloaded while it is in use.</source>
        <translation>使用中の nvidia_uvm は再読み込みできません。</translation>
    </message>
    <message>
        <source>This cannot be fixed automatically</source>
        <translation>自動では修正できません</translation>
    </message>
    <message>
        <source>Follow the steps given with the problem.</source>
        <translation>問題と一緒に表示される手順に従ってください。</translation>
    </message>
    <message>
        <source>There is nothing left to change</source>
        <translation>変更が必要な項目はもうありません</translation>
    </message>
    <message>
        <source>Open a new terminal, then check again.</source>
        <translation>新しいターミナルを開いてから、もう一度チェックしてください。</translation>
    </message>
    <message>
        <source>Only this terminal has the wrong setting</source>
        <translation>設定が誤っているのは、このターミナルだけです</translation>
    </message>
    <message>
        <source>A package manager owns this file</source>
        <translation>このファイルはパッケージマネージャーが管理しています</translation>
    </message>
    <message>
        <source>Another fix changes the same thing</source>
        <translation>同じ項目を変更する修正がほかにあります</translation>
    </message>
    <message>
        <source>Apply that fix, then check again.</source>
        <translation>その修正を適用してから、もう一度チェックしてください。</translation>
    </message>
    <message>
        <source>This cannot be changed safely</source>
        <translation>安全に変更できません</translation>
    </message>
    <message>
        <source>The two files are not the same</source>
        <translation>2 つのファイルの内容が異なります</translation>
    </message>
    <message>
        <source>Replacing %1 with a link to %2 would lose its contents.</source>
        <extracomment>%1 and %2 are files. The contents of %1 would be lost.</extracomment>
        <translation>%1 を %2 へのリンクに置き換えると、元の内容が失われます。</translation>
    </message>
    <message>
        <source>Install cuDNN again from its archive.</source>
        <translation>圧縮ファイルから cuDNN をもう一度インストールしてください。</translation>
    </message>
    <message>
        <source>%1 must be changed in your own settings.</source>
        <extracomment>%1 is the name of an environment variable.</extracomment>
        <translation>%1 はユーザー自身の設定で変更する必要があります。</translation>
    </message>
    <message>
        <source>Choose “Only me” (--scope user), without sudo.</source>
        <translation>sudo を使わずに、「自分のみ」(--scope user) を選択してください。</translation>
    </message>
    <message>
        <source>Log out, then log in again</source>
        <translation>ログアウトしてから、もう一度ログインしてください</translation>
    </message>
    <message>
        <source>The GPU is newer than the framework’s build</source>
        <translation>GPU がフレームワークのビルドより新しい世代です</translation>
    </message>
    <message>
        <source>The framework lists the GPU, then fails at its first calculation.</source>
        <translation>フレームワークは GPU を認識しますが、最初の計算で失敗します。</translation>
    </message>
    <message>
        <source>Install a build of the framework for a newer CUDA; the RTX 50 series needs 12.8 or later.</source>
        <translation>より新しい CUDA 向けのフレームワークをインストールしてください。RTX 50 シリーズには 12.8 以降が必要です。</translation>
    </message>
    <message>
        <source>The GPU is newer than the CUDA Toolkit</source>
        <translation>GPU が CUDA Toolkit より新しい世代です</translation>
    </message>
    <message>
        <source>Code cannot be compiled for this GPU.</source>
        <translation>この GPU 向けにコードをコンパイルできません。</translation>
    </message>
    <message>
        <source>The PC has no NVIDIA GPU</source>
        <translation>PC に NVIDIA の GPU がありません</translation>
    </message>
    <message>
        <source>CUDA cannot run, since it works only on NVIDIA GPUs.</source>
        <translation>CUDA は NVIDIA の GPU でのみ動作するため、実行できません。</translation>
    </message>
    <message>
        <source>Open Device Manager, and look under “Display adapters” for an NVIDIA GPU.</source>
        <translation>デバイス マネージャーを開き、「ディスプレイ アダプター」に NVIDIA の GPU があるか確認してください。</translation>
    </message>
    <message>
        <source>Run “lspci”, and look for an NVIDIA GPU.</source>
        <translation>「lspci」を実行し、NVIDIA の GPU があるか確認してください。</translation>
    </message>
    <message>
        <source>The GPU is too old for this software</source>
        <translation>GPU が古く、このソフトウェアの対象外です</translation>
    </message>
    <message>
        <source>Pin that version, so that an update does not replace it.</source>
        <translation>更新で置き換わらないように、そのバージョンを固定してください。</translation>
    </message>
    <message>
        <source>The GPU’s memory is full</source>
        <translation>GPU のメモリが不足しています</translation>
    </message>
    <message>
        <source>Lower the batch size, or use a smaller model.</source>
        <translation>バッチサイズを下げるか、より小さいモデルを使用してください。</translation>
    </message>
    <message>
        <source>For TensorFlow, set the variable TF_FORCE_GPU_ALLOW_GROWTH to true.</source>
        <translation>TensorFlow の場合は、環境変数 TF_FORCE_GPU_ALLOW_GROWTH を true に設定してください。</translation>
    </message>
    <message>
        <source>Programs built for a newer CUDA cannot start.</source>
        <translation>より新しい CUDA 向けのプログラムを起動できません。</translation>
    </message>
    <message>
        <source>If the driver cannot be updated, use a build of your program for an older CUDA.</source>
        <translation>ドライバーを更新できない場合は、以前の CUDA 向けにビルドされたプログラムを使用してください。</translation>
    </message>
    <message>
        <source>If that does not help, remove all but one NVIDIA driver, and restart again.</source>
        <translation>解決しない場合は、NVIDIA ドライバーを 1 つだけ残して削除し、もう一度再起動してください。</translation>
    </message>
    <message>
        <source>Do not remove the driver before trying a restart: after an update, that is usually enough.</source>
        <translation>再起動を試す前にドライバーを削除しないでください。更新の後であれば、通常は再起動だけで解決します。</translation>
    </message>
    <message>
        <source>Programs that compile GPU code as they run fail or slow down.</source>
        <translation>実行時に GPU コードをコンパイルするプログラムが失敗するか、遅くなります。</translation>
    </message>
    <message>
        <source>If the other driver still loads, blacklist nouveau and nova_core, and rebuild the boot image.</source>
        <translation>それでももう一方のドライバーが読み込まれる場合は、nouveau と nova_core をブラックリストに登録し、ブートイメージを再作成してください。</translation>
    </message>
    <message>
        <source>The driver’s memory module is not working</source>
        <translation>ドライバーのメモリ管理モジュールが動作していません</translation>
    </message>
    <message>
        <source>CUDA reports an unknown error, often after sleep, while nvidia-smi looks normal.</source>
        <translation>nvidia-smi は正常に見えますが、CUDA が不明なエラーを返します。スリープの後によく起こります。</translation>
    </message>
    <message>
        <source>Save your work, and close the programs that use the GPU.</source>
        <translation>作業を保存し、GPU を使用しているプログラムを終了してください。</translation>
    </message>
    <message>
        <source>Reload the nvidia_uvm module with “gpuready fix”, or restart the PC.</source>
        <translation>「gpuready fix」で nvidia_uvm モジュールを読み込み直すか、PC を再起動してください。</translation>
    </message>
    <message>
        <source>Install the kernel headers for the version that “uname -r” shows.</source>
        <translation>「uname -r」に表示されるバージョンのカーネルヘッダーをインストールしてください。</translation>
    </message>
    <message>
        <source>Run “sudo dkms autoinstall”, and restart the PC.</source>
        <translation>「sudo dkms autoinstall」を実行し、PC を再起動してください。</translation>
    </message>
    <message>
        <source>If the build fails, choose the previous kernel in the boot menu.</source>
        <translation>ビルドに失敗する場合は、ブートメニューで以前のカーネルを選択してください。</translation>
    </message>
    <message>
        <source>Do not run NVIDIA’s own installer over a packaged driver: the two overwrite each other.</source>
        <translation>パッケージ版のドライバーに重ねて NVIDIA のインストーラーを実行しないでください。互いのファイルを上書きしてしまいます。</translation>
    </message>
    <message>
        <source>Programs in WSL cannot find the driver’s library</source>
        <translation>WSL 内のプログラムでドライバーのライブラリが見つかりません</translation>
    </message>
    <message>
        <source>The driver’s kernel module is the wrong type for the GPU</source>
        <translation>ドライバーのカーネルモジュールの種類が GPU に合っていません</translation>
    </message>
    <message>
        <source>Install the other type of the same driver: open for the RTX 50 series, proprietary for the GTX 10 series and older.</source>
        <translation>同じドライバーの別の種類をインストールしてください。RTX 50 シリーズにはオープン版、GTX 10 シリーズ以前にはプロプライエタリ版が必要です。</translation>
    </message>
    <message>
        <source>Secure Boot blocks the NVIDIA driver</source>
        <translation>セキュアブートが NVIDIA ドライバーをブロックしています</translation>
    </message>
    <message>
        <source>Print or photograph these steps, since you cannot read them while the PC starts.</source>
        <translation>PC の再起動中はこの手順を読めないため、印刷するか撮影しておいてください。</translation>
    </message>
    <message>
        <source>Install your distribution’s signed driver, or register the driver’s key with “sudo mokutil --import” and choose a password.</source>
        <translation>ディストリビューションの署名済みドライバーをインストールするか、「sudo mokutil --import」でドライバーの鍵を登録してパスワードを決めてください。</translation>
    </message>
    <message>
        <source>If a blue screen offers “Enroll MOK”, choose it, then “Continue” and “Yes”, and type that password.</source>
        <translation>青い画面に「Enroll MOK」が表示されたら選択し、「Continue」「Yes」の順に進んで、そのパスワードを入力してください。</translation>
    </message>
    <message>
        <source>Do not copy the driver’s library from another PC: it works only with the rest of its driver.</source>
        <translation>別の PC からドライバーのライブラリをコピーしないでください。ドライバー全体がそろっていないと動作しません。</translation>
    </message>
    <message>
        <source>The nvidia-smi command is not on the search path</source>
        <translation>nvidia-smi コマンドが検索パスにありません</translation>
    </message>
    <message>
        <source>A Linux driver is installed inside WSL</source>
        <translation>WSL の中に Linux 用のドライバーがインストールされています</translation>
    </message>
    <message>
        <source>Some programs in WSL find no GPU.</source>
        <translation>WSL 内の一部のプログラムで GPU が見つかりません。</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --shutdown”, then open WSL again.</source>
        <translation>Windows で「wsl --shutdown」を実行してから、WSL を開き直してください。</translation>
    </message>
    <message>
        <source>Builds use a CUDA version that you did not intend, and may fail.</source>
        <translation>意図しないバージョンの CUDA でビルドされ、失敗することがあります。</translation>
    </message>
    <message>
        <source>Do not remove the framework’s version check: mismatched code may build, and then crash.</source>
        <translation>フレームワークのバージョン確認を取り除かないでください。ビルドできても、実行時に異常終了することがあります。</translation>
    </message>
    <message>
        <source>Lower your program’s number of workers, such as num_workers in PyTorch.</source>
        <translation>PyTorch の num_workers など、プログラムのワーカー数を減らしてください。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit is not on the search path</source>
        <translation>CUDA Toolkit が検索パスにありません</translation>
    </message>
    <message>
        <source>Terminals and build tools cannot find nvcc or CUDA’s libraries.</source>
        <translation>ターミナルやビルドツールで、nvcc や CUDA のライブラリが見つかりません。</translation>
    </message>
    <message>
        <source>The framework fails on import, or rejects the cuDNN that it finds.</source>
        <translation>フレームワークのインポートに失敗するか、見つかった cuDNN が拒否されます。</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES hides the GPU</source>
        <translation>CUDA_VISIBLE_DEVICES の設定により GPU が認識されません</translation>
    </message>
    <message>
        <source>Programs find no GPU, though nvidia-smi lists one.</source>
        <translation>nvidia-smi には表示されますが、プログラムでは GPU が見つかりません。</translation>
    </message>
    <message>
        <source>Remove the variable, or set it to 0 for the first GPU.</source>
        <translation>この環境変数を削除するか、最初の GPU を表す 0 に設定してください。</translation>
    </message>
    <message>
        <source>32-bit and 64-bit files are mixed</source>
        <translation>32 ビットと 64 ビットのファイルが混在しています</translation>
    </message>
    <message>
        <source>A library fails to load, or the compiler crashes.</source>
        <translation>ライブラリを読み込めないか、コンパイラーが異常終了します。</translation>
    </message>
    <message>
        <source>Use 64-bit Python, and build from the “x64 Native Tools Command Prompt”.</source>
        <translation>64 ビット版の Python を使用し、ビルドは「x64 Native Tools Command Prompt」から行ってください。</translation>
    </message>
    <message>
        <source>Do not copy libraries between the 32-bit and 64-bit system folders: that breaks other programs.</source>
        <translation>32 ビット用と 64 ビット用のシステムフォルダーの間でライブラリをコピーしないでください。ほかのプログラムが動かなくなります。</translation>
    </message>
    <message>
        <source>Build tools look for nvcc in a place that does not exist.</source>
        <translation>ビルドツールが、存在しない場所で nvcc を探します。</translation>
    </message>
    <message>
        <source>A folder’s name has characters that the compiler cannot read</source>
        <translation>フォルダー名にコンパイラーが扱えない文字が含まれています</translation>
    </message>
    <message>
        <source>Compiling GPU code fails, often because of a Japanese or Korean user name.</source>
        <translation>GPU コードのコンパイルに失敗します。日本語や韓国語のユーザー名がよくある原因です。</translation>
    </message>
    <message>
        <source>Do not rename your user folder or change the system locale: both break other programs.</source>
        <translation>ユーザーフォルダーの名前やシステムロケールは変更しないでください。どちらもほかのプログラムに支障が出ます。</translation>
    </message>
    <message>
        <source>The Path variable was cut short by setx</source>
        <translation>setx によって Path が途中で切り捨てられています</translation>
    </message>
    <message>
        <source>Programs whose entries were lost are no longer found.</source>
        <translation>Path から項目が消えたため、該当するプログラムが見つからなくなります。</translation>
    </message>
    <message>
        <source>Do not run setx again: it cuts the value to 1,024 characters every time.</source>
        <translation>setx をもう一度実行しないでください。毎回、値が 1,024 文字に切り捨てられます。</translation>
    </message>
    <message>
        <source>Do not use -allow-unsupported-compiler or edit NVIDIA’s header: the build then fails with more confusing errors.</source>
        <translation>-allow-unsupported-compiler の使用や NVIDIA のヘッダーの編集は避けてください。さらにわかりにくいエラーでビルドが失敗します。</translation>
    </message>
    <message>
        <source>CMake finds no CUDA toolset, and CUDA projects do not load.</source>
        <translation>CMake で CUDA ツールセットが見つからず、CUDA のプロジェクトも読み込めません。</translation>
    </message>
    <message>
        <source>Delete your project’s CMakeCache.txt, and reopen Visual Studio.</source>
        <translation>プロジェクトの CMakeCache.txt を削除し、Visual Studio を開き直してください。</translation>
    </message>
    <message>
        <source>GCC is too new for this CUDA Toolkit</source>
        <translation>GCC がこの CUDA Toolkit には新しすぎます</translation>
    </message>
    <message>
        <source>Do not change the system’s default GCC: the driver’s kernel module is built with it.</source>
        <translation>システム既定の GCC は変更しないでください。ドライバーのカーネルモジュールのビルドに使われます。</translation>
    </message>
    <message>
        <source>The compiler reads CUDA’s headers in the wrong encoding</source>
        <translation>コンパイラーが CUDA のヘッダーを誤った文字コードで読み込んでいます</translation>
    </message>
    <message>
        <source>The warnings are mostly harmless, but they can hide a real error.</source>
        <translation>警告の多くは無害ですが、本当のエラーが埋もれることがあります。</translation>
    </message>
    <message>
        <source>Build again, and read the first error that remains.</source>
        <translation>もう一度ビルドし、残った最初のエラーを確認してください。</translation>
    </message>
    <message>
        <source>Microsoft’s C++ compiler cannot be found</source>
        <translation>Microsoft の C++ コンパイラーが見つかりません</translation>
    </message>
    <message>
        <source>Open the “x64 Native Tools Command Prompt” from the Start menu, and build there.</source>
        <translation>スタート メニューから「x64 Native Tools Command Prompt」を開き、そこでビルドしてください。</translation>
    </message>
    <message>
        <source>The framework is a build for the CPU only</source>
        <translation>フレームワークが CPU 専用のビルドです</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is missing</source>
        <translation>Visual C++ ランタイムがありません</translation>
    </message>
    <message>
        <source>Install the x64 “Microsoft Visual C++ Redistributable” from Microsoft’s site.</source>
        <translation>Microsoft のサイトから x64 版の「Microsoft Visual C++ 再頒布可能パッケージ」をインストールしてください。</translation>
    </message>
    <message>
        <source>Python does not look for CUDA’s DLLs on Path</source>
        <translation>Python は Path から CUDA の DLL を探しません</translation>
    </message>
    <message>
        <source>Importing a module that uses CUDA fails with “DLL load failed”.</source>
        <translation>CUDA を使うモジュールのインポートが「DLL load failed」で失敗します。</translation>
    </message>
    <message>
        <source>Run “gpuready fix”, or call os.add_dll_directory for the CUDA and cuDNN folders before the import.</source>
        <translation>「gpuready fix」を実行するか、インポートの前に CUDA と cuDNN のフォルダーを os.add_dll_directory で追加してください。</translation>
    </message>
    <message>
        <source>Restart Python, or the notebook’s kernel.</source>
        <translation>Python またはノートブックのカーネルを再起動してください。</translation>
    </message>
    <message>
        <source>TensorFlow 2.11 and later cannot use CUDA on Windows itself</source>
        <translation>TensorFlow 2.11 以降は Windows 上で直接 CUDA を使用できません</translation>
    </message>
    <message>
        <source>TensorFlow lists no GPU, and runs on the CPU.</source>
        <translation>TensorFlow は GPU を認識せず、CPU で動作します。</translation>
    </message>
    <message>
        <source>For a current TensorFlow, run “wsl --install”, and install TensorFlow inside WSL 2.</source>
        <translation>最新の TensorFlow を使う場合は、「wsl --install」を実行し、WSL 2 内に TensorFlow をインストールしてください。</translation>
    </message>
    <message>
        <source>No OpenCL driver is registered</source>
        <translation>OpenCL ドライバーが登録されていません</translation>
    </message>
    <message>
        <source>Programs print a warning, or fail when they need a newer OpenCL function.</source>
        <translation>警告が表示されるか、新しい OpenCL の関数が必要なときにプログラムが失敗します。</translation>
    </message>
    <message>
        <source>ROCm no longer supports this AMD GPU</source>
        <translation>ROCm はこの AMD の GPU のサポートを終了しています</translation>
    </message>
    <message>
        <source>With ROCm 5, set the variable ROC_ENABLE_PRE_VEGA to 1; AMD does not support this, but it often works.</source>
        <translation>ROCm 5 では、環境変数 ROC_ENABLE_PRE_VEGA を 1 に設定してください。AMD のサポート対象外ですが、多くの場合は動作します。</translation>
    </message>
    <message>
        <source>Otherwise use an earlier ROCm, or Mesa’s OpenCL.</source>
        <translation>それ以外の場合は、以前の ROCm か Mesa の OpenCL を使用してください。</translation>
    </message>
    <message>
        <source>That maker’s devices are missing from OpenCL, often with no error.</source>
        <translation>そのメーカーのデバイスが OpenCL に表示されません。エラーが出ないこともよくあります。</translation>
    </message>
    <message>
        <source>Programs that pick it crash, or find no device.</source>
        <translation>このプラットフォームを選択すると、プログラムが異常終了するか、デバイスが見つかりません。</translation>
    </message>
    <message>
        <source>In your program’s settings, choose the platform of the GPU’s maker.</source>
        <translation>プログラムの設定で、GPU メーカーのプラットフォームを選択してください。</translation>
    </message>
    <message>
        <source>If nothing needs it, uninstall Microsoft’s OpenCL “Compatibility Pack” under “Apps” in Settings.</source>
        <translation>不要であれば、「設定」の「アプリ」から Microsoft の OpenCL「互換機能パック」をアンインストールしてください。</translation>
    </message>
    <message>
        <source>If nothing needs it, remove the extra platform’s package, such as mesa-opencl-icd.</source>
        <translation>不要であれば、mesa-opencl-icd など、余分なプラットフォームのパッケージを削除してください。</translation>
    </message>
    <message>
        <source>The CUDA version that the program needs is missing</source>
        <translation>プログラムに必要なバージョンの CUDA がありません</translation>
    </message>
    <message>
        <source>The program does not start, or falls back to the CPU.</source>
        <translation>プログラムが起動しないか、CPU で動作します。</translation>
    </message>
    <message>
        <source>Keep any other CUDA version: several can be installed side by side.</source>
        <translation>ほかのバージョンの CUDA はそのまま残してください。複数のバージョンを共存させられます。</translation>
    </message>
    <message>
        <source>TensorFlow and JAX fail when training starts.</source>
        <translation>TensorFlow や JAX が学習の開始時に失敗します。</translation>
    </message>
    <message>
        <source>If only the CUDA runtime is installed, add the compiler component, cuda-nvcc.</source>
        <translation>CUDA のランタイムしかインストールされていない場合は、コンパイラーのコンポーネント cuda-nvcc を追加してください。</translation>
    </message>
    <message>
        <source>Install NVIDIA’s cuda-keyring package.</source>
        <translation>NVIDIA の cuda-keyring パッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>Remove the repository’s other entries from /etc/apt/sources.list and /etc/apt/sources.list.d.</source>
        <translation>/etc/apt/sources.list と /etc/apt/sources.list.d から、同じリポジトリのほかの項目を削除してください。</translation>
    </message>
    <message>
        <source>Run “sudo apt update”.</source>
        <translation>「sudo apt update」を実行してください。</translation>
    </message>
    <message>
        <source>Do not allow unauthenticated packages: apt could then no longer detect tampering.</source>
        <translation>認証されていないパッケージを許可しないでください。apt が改ざんを検出できなくなります。</translation>
    </message>
    <message>
        <source>Close Visual Studio, run the installer again, and choose “Custom (Advanced)”.</source>
        <translation>Visual Studio を閉じてインストーラーをもう一度実行し、「カスタム (詳細)」を選択してください。</translation>
    </message>
    <message>
        <source>Run “Check this PC” to see whether anything that you need is missing.</source>
        <translation>「この PC をチェック」を実行し、必要な項目が不足していないか確認してください。</translation>
    </message>
    <message>
        <source>cuDNN is installed where programs do not look</source>
        <translation>cuDNN が検索対象外の場所にインストールされています</translation>
    </message>
    <message>
        <source>cuDNN cannot find zlibwapi.dll</source>
        <translation>cuDNN に必要な zlibwapi.dll が見つかりません</translation>
    </message>
    <message>
        <source>The cuDNN that loads is not the version that the program needs</source>
        <translation>読み込まれる cuDNN がプログラムに必要なバージョンではありません</translation>
    </message>
    <message>
        <source>The cuDNN that the program needs is not installed</source>
        <translation>プログラムに必要な cuDNN がインストールされていません</translation>
    </message>
    <message>
        <source>cuDNN’s links were lost in copying</source>
        <translation>コピーの際に cuDNN のリンクが失われています</translation>
    </message>
    <message>
        <source>When you copy cuDNN by hand, use “cp -P”, which keeps links.</source>
        <translation>cuDNN を手動でコピーするときは、リンクを保持する「cp -P」を使用してください。</translation>
    </message>
    <message>
        <source>Programs crash, or report a missing function.</source>
        <translation>プログラムが異常終了するか、関数が見つからないというエラーが表示されます。</translation>
    </message>
    <message>
        <source>If cuDNN comes from a package manager, pin the build for your CUDA version.</source>
        <translation>パッケージマネージャーで cuDNN をインストールした場合は、お使いの CUDA 向けのビルドに固定してください。</translation>
    </message>
    <message>
        <source>Programs and builds fail as if cuDNN were missing.</source>
        <translation>cuDNN がない場合と同じように、プログラムやビルドが失敗します。</translation>
    </message>
    <message>
        <source>Do not make the files writable by everyone: anyone could then replace code that you run.</source>
        <translation>ファイルを全員が書き込めるようにしないでください。実行するコードを誰でも差し替えられるようになります。</translation>
    </message>
    <message>
        <source>The archive’s name does not match its type</source>
        <translation>圧縮ファイルの名前が実際の形式と一致していません</translation>
    </message>
    <message>
        <source>A library file is cut short</source>
        <translation>ライブラリのファイルが途中で切れています</translation>
    </message>
    <message>
        <source>Programs cannot load it or link to it.</source>
        <translation>このファイルの読み込みやリンクに失敗します。</translation>
    </message>
    <message>
        <source>Make sure that the disk has enough free space.</source>
        <translation>ディスクに十分な空き容量があることを確認してください。</translation>
    </message>
    <message>
        <source>Download the package that the file belongs to again, and reinstall it.</source>
        <translation>このファイルを含むパッケージをダウンロードし直して、再インストールしてください。</translation>
    </message>
    <message>
        <source>Download the newest driver for your GPU from nvidia.com/drivers, and run it.</source>
        <translation>nvidia.com/drivers からお使いの GPU 用の最新のドライバーをダウンロードし、実行してください。</translation>
    </message>
    <message>
        <source>Install the newest NVIDIA driver package that your distribution offers for your GPU.</source>
        <translation>ディストリビューションがお使いの GPU 向けに提供している、最新の NVIDIA ドライバーパッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>Search the Start menu for “Edit the system environment variables”, open it, and choose “Environment Variables”.</source>
        <translation>スタート メニューで「システム環境変数の編集」を検索して開き、「環境変数」を選択してください。</translation>
    </message>
    <message>
        <source>Open ~/.bashrc and ~/.profile in a text editor.</source>
        <translation>~/.bashrc と ~/.profile をテキストエディターで開いてください。</translation>
    </message>
    <message>
        <source>Choose “Fix” in “Check this PC”, or run “gpuready fix”.</source>
        <translation>「この PC をチェック」で「修正」を選ぶか、「gpuready fix」を実行してください。</translation>
    </message>
    <message>
        <source>Restart the PC.</source>
        <translation>PC を再起動してください。</translation>
    </message>
    <message>
        <source>Log out, then log in again.</source>
        <translation>ログアウトしてから、もう一度ログインしてください。</translation>
    </message>
    <message>
        <source>No CUDA program can use the GPU.</source>
        <translation>どの CUDA プログラムも GPU を使用できません。</translation>
    </message>
    <message>
        <source>Deep-learning programs stop, or fall back to the CPU.</source>
        <translation>ディープラーニングのプログラムが停止するか、CPU での実行に切り替わります。</translation>
    </message>
    <message>
        <source>The GPU works only for root.</source>
        <translation>GPU を root でしか使用できません。</translation>
    </message>
    <message>
        <source>Do not run as root or open the devices to everyone: both weaken the PC’s security.</source>
        <translation>root で実行したり、デバイスを全員に開放したりしないでください。どちらも PC の安全性を下げます。</translation>
    </message>
    <message>
        <source>Do not rename or link another version’s library: it may load, and then crash or give wrong results.</source>
        <translation>別のバージョンのライブラリを名前の変更やリンクで代用しないでください。読み込めても、異常終了したり誤った結果になったりすることがあります。</translation>
    </message>
    <message>
        <source>Fix problems: %1</source>
        <extracomment>The name of a change. %1 is a list of problem numbers.</extracomment>
        <translation>問題の修正: %1</translation>
    </message>
    <message>
        <source>Loader cache</source>
        <extracomment>Where a library was found: the Linux loader’s cache (ldconfig).</extracomment>
        <translation>ローダーのキャッシュ</translation>
    </message>
    <message>
        <source>Default folder</source>
        <extracomment>Where a library was found: a folder that Linux always searches.</extracomment>
        <translation>既定のフォルダー</translation>
    </message>
    <message>
        <source>Program’s folder</source>
        <extracomment>Where a library was found.</extracomment>
        <translation>プログラムのフォルダー</translation>
    </message>
    <message>
        <source>Added by Python</source>
        <extracomment>Where a library was found: in a folder that Python adds to the search.</extracomment>
        <translation>Python による追加</translation>
    </message>
    <message>
        <source>Windows folder</source>
        <extracomment>Where a library was found: a Windows system folder.</extracomment>
        <translation>Windows のフォルダー</translation>
    </message>
    <message>
        <source>System Path</source>
        <extracomment>Where a library was found: the Path variable for all users.</extracomment>
        <translation>システムの Path</translation>
    </message>
    <message>
        <source>User Path</source>
        <extracomment>Where a library was found: the user’s own Path variable.</extracomment>
        <translation>ユーザーの Path</translation>
    </message>
    <message>
        <source>This terminal’s Path</source>
        <extracomment>Where a library was found: the Path variable of the open terminal.</extracomment>
        <translation>このターミナルの Path</translation>
    </message>
    <message>
        <source>Python package</source>
        <extracomment>Where a library was found: inside a pip package.</extracomment>
        <translation>Python パッケージ</translation>
    </message>
    <message>
        <source>Skipped as unusable</source>
        <extracomment>Said of a library file that the loader passes over.</extracomment>
        <translation>使用できないため対象外</translation>
    </message>
    <message>
        <source>Not on the search path</source>
        <translation>検索パスにない</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <comment>a library</comment>
        <extracomment>A problem’s title. %1 is the name of a cuDNN library, usually a file name.</extracomment>
        <translation>%1 がインストールされていません</translation>
    </message>
    <message>
        <source>cuDNN’s links are lost</source>
        <translation>cuDNN のリンクが失われています</translation>
    </message>
    <message>
        <source>Ordinary users cannot read cuDNN</source>
        <translation>一般ユーザーが cuDNN を読み取れません</translation>
    </message>
    <message>
        <source>Programs in WSL cannot find %1</source>
        <extracomment>A problem’s title. %1 is a file name: libcuda.so or libcuda.so.1.</extracomment>
        <translation>WSL 内のプログラムで %1 が見つかりません</translation>
    </message>
    <message>
        <source>%1 of the Visual C++ runtime is missing</source>
        <extracomment>%1 is a DLL’s file name.</extracomment>
        <translation>Visual C++ ランタイムの %1 がありません</translation>
    </message>
    <message>
        <source>Python %1 does not look for DLLs on Path</source>
        <extracomment>%1 is a Python version.</extracomment>
        <translation>Python %1 は Path から DLL を探しません</translation>
    </message>
    <message>
        <source>An older OpenCL loader is found first</source>
        <translation>古い OpenCL ローダーが先に見つかります</translation>
    </message>
    <message>
        <source>%1 is loaded instead of %2. Programs warn about version information, or stop if they need a newer function.</source>
        <extracomment>%1 is the path of the older loader, %2 that of the system loader.</extracomment>
        <translation>%2 の代わりに %1 が読み込まれます。バージョン情報の警告が表示されるか、新しい関数が必要な場合はプログラムが停止します。</translation>
    </message>
    <message>
        <source>%1 is really a %2 archive, which other programs may refuse to open.</source>
        <extracomment>%1 is a file name, %2 an archive format such as zip.</extracomment>
        <translation>%1 は実際には %2 形式の圧縮ファイルで、ほかのプログラムでは開けないことがあります。</translation>
    </message>
    <message>
        <source>Install it as it is. There is no need to download it again.</source>
        <translation>そのままインストールしてください。ダウンロードし直す必要はありません。</translation>
    </message>
    <message>
        <source>What to avoid</source>
        <extracomment>A heading over attempts that do harm or do not help.</extracomment>
        <translation>避けるべき対処</translation>
    </message>
    <message>
        <source>Seen on this PC</source>
        <translation>この PC で検出</translation>
    </message>
    <message>
        <source>Likely</source>
        <extracomment>A tag on a probable cause of an error, not confirmed on this PC.</extracomment>
        <translation>可能性大</translation>
    </message>
    <message>
        <source>Try the whole log, or check this PC instead.</source>
        <translation>ログ全体で試すか、この PC のチェックを実行してください。</translation>
    </message>
    <message>
        <source>In the Python environment %1</source>
        <extracomment>%1 is the path of a Python interpreter.</extracomment>
        <translation>Python 環境: %1</translation>
    </message>
    <message>
        <source>permissions</source>
        <extracomment>A remark in the list of changes: a file’s permissions are changed.</extracomment>
        <translation>アクセス許可</translation>
    </message>
    <message>
        <source>these folders are no longer searched</source>
        <translation>これらのフォルダーは検索されなくなります</translation>
    </message>
    <message>
        <source>Reload</source>
        <extracomment>An action in the list of changes, before a Linux kernel module.</extracomment>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>kernel module</source>
        <extracomment>A remark in the list of changes: the item is a Linux kernel module.</extracomment>
        <translation>カーネルモジュール</translation>
    </message>
    <message>
        <source>NVIDIA’s apt repository cannot be used</source>
        <translation>NVIDIA の apt リポジトリを使用できません</translation>
    </message>
    <message>
        <source>apt lacks the current signing key for %1, so updates and installs fail.</source>
        <extracomment>%1 is the repository’s URL.</extracomment>
        <translation>%1 の現在の署名鍵が apt にないため、更新やインストールに失敗します。</translation>
    </message>
    <message>
        <source>Keep a single entry: the one from NVIDIA’s cuda-keyring package.</source>
        <translation>項目は 1 つだけにして、NVIDIA の cuda-keyring パッケージが追加したものを残してください。</translation>
    </message>
    <message>
        <source>Only %1 MiB more can be reserved. Loading CUDA’s DLLs can then fail with error 1455.</source>
        <extracomment>%1 is an amount of memory, as a number.</extracomment>
        <translation>あと %1 MiB しか確保できません。CUDA の DLL の読み込みがエラー 1455 で失敗することがあります。</translation>
    </message>
    <message>
        <source>Let Windows manage the paging file on a drive with free space, or use fewer worker processes.</source>
        <translation>空き容量のあるドライブでページング ファイルを Windows に自動管理させるか、ワーカープロセスの数を減らしてください。</translation>
    </message>
    <message>
        <source>A path has characters that CUDA’s compilers cannot read</source>
        <translation>CUDA のコンパイラーが扱えない文字がパスに含まれています</translation>
    </message>
    <message>
        <source>The Path variable has been cut short</source>
        <translation>環境変数 Path が途中で切れています</translation>
    </message>
    <message>
        <source>GCC is too new for this CUDA</source>
        <translation>GCC がこの CUDA には新しすぎます</translation>
    </message>
    <message>
        <source>The compiler may warn about CUDA’s headers</source>
        <translation>コンパイラーが CUDA のヘッダーについて警告することがあります</translation>
    </message>
    <message>
        <source>Visual Studio’s C++ compiler is not installed</source>
        <translation>Visual Studio の C++ コンパイラーがインストールされていません</translation>
    </message>
    <message>
        <source>Install Visual Studio or its Build Tools, with “Desktop development with C++”.</source>
        <translation>Visual Studio または Build Tools を、「C++ によるデスクトップ開発」を選んでインストールしてください。</translation>
    </message>
    <message>
        <source>ROCm no longer supports this GPU</source>
        <translation>ROCm はこの GPU のサポートを終了しています</translation>
    </message>
    <message>
        <source>Use Mesa’s OpenCL. Before ROCm 7, ROC_ENABLE_PRE_VEGA=1 may also work, though AMD does not support it.</source>
        <translation>Mesa の OpenCL を使用してください。ROCm 7 より前では ROC_ENABLE_PRE_VEGA=1 で動作することもありますが、AMD のサポート対象外です。</translation>
    </message>
    <message>
        <source>OpenCL has no permission to use the GPU</source>
        <translation>OpenCL から GPU を使用する権限がありません</translation>
    </message>
    <message>
        <source>An OpenCL registration is broken</source>
        <translation>OpenCL の登録が壊れています</translation>
    </message>
    <message>
        <source>There is nothing to fix.</source>
        <translation>修正する問題はありません。</translation>
    </message>
    <message>
        <source>Review the fix</source>
        <extracomment>A page’s title, over the changes that a fix will make.</extracomment>
        <translation>修正内容の確認</translation>
    </message>
    <message>
        <source>&amp;Fix</source>
        <extracomment>A button. Applies the fix.</extracomment>
        <translation>修正(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Explain an error…</source>
        <extracomment>A button.</extracomment>
        <translation>エラーを調べる(&amp;E)...</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <extracomment>A page’s title.</extracomment>
        <translation>エラーを調べる</translation>
    </message>
    <message>
        <source>Paste an error message or a whole log. It stays on this PC.</source>
        <translation>エラーメッセージまたはログ全体を貼り付けてください。外部には送信されません。</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <extracomment>A status while waiting.</extracomment>
        <translation>ログを読み取っています…</translation>
    </message>
    <message>
        <source>&amp;Open a log…</source>
        <extracomment>A button. Opens a log file.</extracomment>
        <translation>ログを開く(&amp;O)...</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <extracomment>A button. Finds the causes of the pasted error.</extracomment>
        <translation>調べる(&amp;E)</translation>
    </message>
    <message>
        <source>Fix all…</source>
        <extracomment>A button. Fixes all the problems that gpuready can fix.</extracomment>
        <translation>すべて修正...</translation>
    </message>
    <message>
        <source>What to do</source>
        <extracomment>A heading over the advice for a problem.</extracomment>
        <translation>対処方法</translation>
    </message>
    <message>
        <source>Fix…</source>
        <extracomment>A button beside a problem. A verb.</extracomment>
        <translation>修正...</translation>
    </message>
    <message>
        <source>Use your own user name in place of this: %1</source>
        <extracomment>%1 is the stand-in for a masked user name in a command.</extracomment>
        <translation>次の部分は、ご自身のユーザー名に置き換えてください: %1</translation>
    </message>
    <message>
        <source>What you should see</source>
        <translation>操作後の表示</translation>
    </message>
    <message>
        <source>Step by step</source>
        <extracomment>A button and a page’s title: numbered steps that fix each problem.</extracomment>
        <translation>手順ガイド</translation>
    </message>
    <message>
        <source>After each step, the arrow says what you should see.</source>
        <translation>各手順の矢印の後には、操作後に表示される内容が書かれています。</translation>
    </message>
    <message>
        <source>Differences that matter</source>
        <extracomment>A heading in a comparison of two reports.</extracomment>
        <translation>重要な違い</translation>
    </message>
    <message>
        <source>Other differences</source>
        <extracomment>A heading in a comparison of two reports.</extracomment>
        <translation>その他の違い</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>Shown when there are no problems, or no differences.</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>A column heading: the main problem of a PC.</extracomment>
        <translation>原因</translation>
    </message>
    <message>
        <source>If that is not enough, ask for the file from “Save a report”, and choose “Open a report” yourself.</source>
        <translation>それでもわからない場合は、「レポートを保存」で作成したファイルを送ってもらい、「レポートを開く」で開いてください。</translation>
    </message>
    <message>
        <source>Read out the fix code, or choose “Step by step” for what must be done by hand.</source>
        <translation>修正コードを読み上げてください。手作業が必要な問題には「手順ガイド」を使用してください。</translation>
    </message>
    <message>
        <source>The user reviews every change before it is made, and can undo it.</source>
        <translation>ユーザーは変更の前にすべての内容を確認し、後から元に戻すこともできます。</translation>
    </message>
    <message>
        <source>Ask for a second report, and choose “Compare”.</source>
        <translation>レポートをもう一度送ってもらい、「比較」を選んでください。</translation>
    </message>
    <message>
        <source>gpuready support handbook</source>
        <extracomment>A document’s title.</extracomment>
        <translation>gpuready サポートハンドブック</translation>
    </message>
    <message>
        <source>This handbook is made from gpuready’s own texts. Its Japanese and Korean were written by a language model.</source>
        <translation>このハンドブックは gpuready の表示文から生成されています。日本語と韓国語の文章は言語モデルが作成しました。</translation>
    </message>
    <message>
        <source>Taking a call</source>
        <extracomment>A heading: how support staff handle a user’s phone call.</extracomment>
        <translation>問い合わせ対応の流れ</translation>
    </message>
    <message>
        <source>gpuready report</source>
        <extracomment>The title of a report.</extracomment>
        <translation>gpuready レポート</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>A label and a column heading: whether the PC is ready.</extracomment>
        <translation>判定</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>The result of a check: the PC can be used.</extracomment>
        <translation>使用できます</translation>
    </message>
    <message>
        <source>This is someone else’s PC, as its report describes it</source>
        <translation>レポートに記録された、ほかの人の PC を表示しています</translation>
    </message>
    <message>
        <source>Fix code</source>
        <extracomment>A label: digits from support staff that say which problems to fix.</extracomment>
        <translation>修正コード</translation>
    </message>
    <message>
        <source>Fixes</source>
        <extracomment>A label before a problem that a fix code fixes.</extracomment>
        <translation>修正対象</translation>
    </message>
    <message>
        <source>Folder of %1</source>
        <extracomment>A row in a comparison. %1 is a file, such as a library.</extracomment>
        <translation>%1 のフォルダー</translation>
    </message>
    <message>
        <source>This is not a folder of reports</source>
        <translation>レポートのフォルダーではありません</translation>
    </message>
    <message>
        <source>The fix code has a mistake in it</source>
        <translation>修正コードに誤りがあります</translation>
    </message>
    <message>
        <source>The framework’s first calculation on the GPU runs without the “no kernel image” error.</source>
        <translation>GPU での最初の計算が、「no kernel image」のエラーなしで実行されます。</translation>
    </message>
    <message>
        <source>Importing each add-on in Python prints no error.</source>
        <translation>Python で各アドオンをインポートしても、エラーが表示されません。</translation>
    </message>
    <message>
        <source>Each GPU has a line with “VGA”, “3D” or “Display”, followed by its maker’s name.</source>
        <translation>GPU ごとに「VGA」「3D」「Display」のいずれかを含む行が表示され、その後ろにメーカー名が続きます。</translation>
    </message>
    <message>
        <source>The program runs with no error about CUDA.</source>
        <translation>CUDA に関するエラーが出ずに、プログラムが動作します。</translation>
    </message>
    <message>
        <source>The program runs with no message that the GPU is unsupported.</source>
        <translation>GPU が非対応だというメッセージが出ずに、プログラムが動作します。</translation>
    </message>
    <message>
        <source>When you run “nvidia-smi” again, the first number under “Memory-Usage” is smaller.</source>
        <translation>もう一度「nvidia-smi」を実行すると、「Memory-Usage」の左側の数値が小さくなっています。</translation>
    </message>
    <message>
        <source>“nvidia-smi” shows that TensorFlow no longer takes nearly all of the GPU’s memory as it starts.</source>
        <translation>「nvidia-smi」で見ると、TensorFlow が起動直後に GPU メモリの大半を確保することがなくなっています。</translation>
    </message>
    <message>
        <source>The program starts with no message that the driver is too old or insufficient.</source>
        <translation>ドライバーが古い、または要件を満たしていないというメッセージが出ずに、プログラムが起動します。</translation>
    </message>
    <message>
        <source>The command that rebuilds the boot image ends with no error message.</source>
        <translation>ブートイメージを再作成するコマンドが、エラーを出さずに終了します。</translation>
    </message>
    <message>
        <source>“nvidia-smi” no longer lists those programs under “Processes”.</source>
        <translation>「nvidia-smi」の「Processes」に、それらのプログラムが表示されなくなります。</translation>
    </message>
    <message>
        <source>“Check this PC” shows “Passed” beside “CUDA vector addition”.</source>
        <translation>「この PC をチェック」で、「CUDA ベクトル加算」の横に「成功」と表示されます。</translation>
    </message>
    <message>
        <source>Once the PC has started, “uname -r” shows the earlier version.</source>
        <translation>PC の起動後に「uname -r」を実行すると、以前のバージョンが表示されます。</translation>
    </message>
    <message>
        <source>You can read all the steps on paper or on your phone.</source>
        <translation>すべての手順を、紙またはスマートフォンで読める状態になります。</translation>
    </message>
    <message>
        <source>The package manager ends with no error message, or mokutil asks for the password twice.</source>
        <translation>パッケージマネージャーがエラーを出さずに終了するか、mokutil からパスワードの入力を 2 回求められます。</translation>
    </message>
    <message>
        <source>If you registered a key, a blue screen asks you to press any key, and waits only about ten seconds.</source>
        <translation>鍵を登録した場合は、何かキーを押すよう求める青い画面が、10 秒ほどだけ表示されます。</translation>
    </message>
    <message>
        <source>The menu offers “Reboot”, and after that restart “nvidia-smi” shows your GPU’s name.</source>
        <translation>メニューに「Reboot」が表示されます。再起動後に「nvidia-smi」を実行すると、GPU の名前が表示されます。</translation>
    </message>
    <message>
        <source>Choose “Fix” in “Check this PC”, or run “gpuready fix 212”.</source>
        <translation>「この PC をチェック」で「修正」を選ぶか、「gpuready fix 212」を実行してください。</translation>
    </message>
    <message>
        <source>In the new WSL window, “nvidia-smi” shows a table with your GPU’s name.</source>
        <translation>開き直した WSL で「nvidia-smi」を実行すると、GPU の名前が入った表が表示されます。</translation>
    </message>
    <message>
        <source>While the program runs, Task Manager shows fewer of its processes.</source>
        <translation>プログラムの実行中に「タスク マネージャー」を見ると、そのプロセスの数が減っています。</translation>
    </message>
    <message>
        <source>The “Virtual Memory” window opens, with a list of drives.</source>
        <translation>「仮想メモリ」ウィンドウが開き、ドライブの一覧が表示されます。</translation>
    </message>
    <message>
        <source>The search finds nothing, or shows the line that sets the variable.</source>
        <translation>何も見つからないか、この環境変数を設定している行が表示されます。</translation>
    </message>
    <message>
        <source>The value is a single path that does not end in bin.</source>
        <translation>値はパス 1 つだけで、末尾が bin ではない状態になります。</translation>
    </message>
    <message>
        <source>The address bar shows the new folder’s path, with no Japanese, Korean or accented letters.</source>
        <translation>アドレスバーに新しいフォルダーのパスが表示され、日本語やハングル、アクセント付きの文字は含まれていません。</translation>
    </message>
    <message>
        <source>In a new terminal, TEMP and TMP both show that folder.</source>
        <translation>新しいターミナルで TEMP と TMP の値を表示すると、どちらもそのフォルダーになっています。</translation>
    </message>
    <message>
        <source>It prints “PATH=”, followed by folders with semicolons between them.</source>
        <translation>「PATH=」に続いて、セミコロンで区切られたフォルダーが表示されます。</translation>
    </message>
    <message>
        <source>Path lists the lost folders again, and its last entry is no longer cut short.</source>
        <translation>失われたフォルダーが Path に再び表示され、最後の項目も途中で切れていません。</translation>
    </message>
    <message>
        <source>The project loads, and CMake no longer prints “No CUDA toolset found”.</source>
        <translation>プロジェクトが読み込まれ、CMake の「No CUDA toolset found」が表示されなくなります。</translation>
    </message>
    <message>
        <source>The project’s compiler options show /utf-8 in both places.</source>
        <translation>プロジェクトのコンパイラーオプションの両方に、/utf-8 が入っています。</translation>
    </message>
    <message>
        <source>The C4819 warnings are gone from the build’s output.</source>
        <translation>ビルドの出力に、警告 C4819 が表示されなくなります。</translation>
    </message>
    <message>
        <source>“import torch” in Python prints no error.</source>
        <translation>Python で「import torch」を実行しても、エラーが表示されません。</translation>
    </message>
    <message>
        <source>The import runs with no “DLL load failed” message.</source>
        <translation>「DLL load failed」と表示されずに、インポートが完了します。</translation>
    </message>
    <message>
        <source>Inside WSL, “tf.config.list_physical_devices()” lists a GPU.</source>
        <translation>WSL 内で「tf.config.list_physical_devices()」を実行すると、一覧に GPU が表示されます。</translation>
    </message>
    <message>
        <source>In that Python, “tf.config.list_physical_devices()” lists a GPU.</source>
        <translation>その Python で「tf.config.list_physical_devices()」を実行すると、一覧に GPU が表示されます。</translation>
    </message>
    <message>
        <source>If “Check this PC” offers “Fix” for this problem, choose it, and then reopen your terminal.</source>
        <translation>「この PC をチェック」でこの問題に「修正」が表示される場合は、そのボタンを選択してからターミナルを開き直してください。</translation>
    </message>
    <message>
        <source>The command prints nothing, and the program starts with no warning about version information.</source>
        <translation>コマンドを実行しても何も表示されず、プログラムはバージョン情報の警告なしで起動します。</translation>
    </message>
    <message>
        <source>If it works, “clinfo” lists your GPU as a device.</source>
        <translation>うまくいけば、「clinfo」のデバイス一覧に GPU が表示されます。</translation>
    </message>
    <message>
        <source>The program shows your GPU as its device.</source>
        <translation>プログラムの使用デバイスとして、お使いの GPU が表示されます。</translation>
    </message>
    <message>
        <source>The pack is no longer in the list under “Apps &amp; features”.</source>
        <translation>「アプリと機能」の一覧に、互換機能パックが表示されなくなります。</translation>
    </message>
    <message>
        <source>“gpuready use”, with nothing after it, still lists the versions that you had.</source>
        <translation>「gpuready use」を後ろに何も付けずに実行すると、これまでのバージョンも一覧に残っています。</translation>
    </message>
    <message>
        <source>The folder /usr/share/keyrings has a file named cuda-archive-keyring.gpg.</source>
        <translation>/usr/share/keyrings フォルダーに、cuda-archive-keyring.gpg というファイルがあります。</translation>
    </message>
    <message>
        <source>It ends with no line that starts with “E:” or “W:”.</source>
        <translation>「E:」や「W:」で始まる行が出ずに終了します。</translation>
    </message>
    <message>
        <source>The “CUDA” box near the top says “Works” or “Found”, and anything missing is listed below.</source>
        <translation>画面上部の「CUDA」の枠に「正常」または「検出済み」と表示され、不足している項目があればその下に表示されます。</translation>
    </message>
    <message>
        <source>“ls -l” shows an arrow, “-&gt;”, after the shorter library names.</source>
        <translation>「ls -l」を実行すると、短いほうのライブラリ名の後ろに矢印「-&gt;」が表示されます。</translation>
    </message>
    <message>
        <source>Open the cuDNN folder’s “Properties”, and under “Security” allow Users to “Read &amp; execute”.</source>
        <translation>cuDNN のフォルダーの「プロパティ」を開き、「セキュリティ」で Users に「読み取りと実行」を許可してください。</translation>
    </message>
    <message>
        <source>gpuready accepts the file, and shows the version of the cuDNN in it.</source>
        <translation>ファイルが受け付けられ、中に入っている cuDNN のバージョンが表示されます。</translation>
    </message>
    <message>
        <source>The download is hundreds of megabytes or more, not a few kilobytes.</source>
        <translation>ダウンロードされるファイルは数 KB ではなく、数百 MB 以上の大きさになります。</translation>
    </message>
    <message>
        <source>The file manager shows several gigabytes or more free on that disk.</source>
        <translation>ファイルマネージャーで、そのディスクの空き容量が数 GB 以上と表示されます。</translation>
    </message>
    <message>
        <source>The editor shows both files, where variables are usually set by lines that start with “export”.</source>
        <translation>エディターに 2 つのファイルが表示されます。環境変数は通常、「export」で始まる行で設定されています。</translation>
    </message>
    <message>
        <source>gpuready lists what it will install and, after you confirm, installs it and shows the test results.</source>
        <translation>インストールする内容が一覧で表示されます。承認するとインストールが行われ、テストの結果が表示されます。</translation>
    </message>
    <message>
        <source>In the new terminal, “gpuready check” no longer reports this problem.</source>
        <translation>新しいターミナルで「gpuready check」を実行すると、この問題は表示されなくなっています。</translation>
    </message>
    <message>
        <source>The screen goes dark, and then the sign-in screen or the desktop appears.</source>
        <translation>画面がいったん暗くなり、その後サインイン画面またはデスクトップが表示されます。</translation>
    </message>
    <message>
        <source>“id”, followed by your user name, lists that group, which is usually video or render.</source>
        <translation>「id」の後にユーザー名を付けて実行すると、そのグループ (通常は video または render) が表示されます。</translation>
    </message>
    <message>
        <source>The package manager ends with no error message.</source>
        <translation>パッケージマネージャーがエラーを出さずに終了します。</translation>
    </message>
    <message>
        <source>The installer’s last page says that the installation has finished.</source>
        <translation>インストーラーの最後の画面に、インストールが完了したと表示されます。</translation>
    </message>
    <message>
        <source>Once the PC has started, “nvidia-smi” shows a table with your GPU’s name.</source>
        <translation>PC の起動後に「nvidia-smi」を実行すると、GPU の名前が入った表が表示されます。</translation>
    </message>
    <message>
        <source>“Check this PC” no longer reports this problem.</source>
        <translation>「この PC をチェック」に、この問題が表示されなくなります。</translation>
    </message>
    <message>
        <source>The program gets past the point where it stopped before.</source>
        <translation>プログラムが、これまで止まっていた箇所より先に進みます。</translation>
    </message>
    <message>
        <source>“gpuready use”, with nothing after it, lists the new version.</source>
        <translation>「gpuready use」を後ろに何も付けずに実行すると、インストールしたバージョンが一覧に表示されます。</translation>
    </message>
    <message>
        <source>“Check this PC” lists your GPU beside “OpenCL”, under “This PC”.</source>
        <translation>「この PC をチェック」の「この PC」欄で、「OpenCL」の横に GPU の名前が表示されます。</translation>
    </message>
    <message>
        <source>The build no longer stops with a message about an unsupported compiler version.</source>
        <translation>コンパイラーのバージョンが非対応だというメッセージで、ビルドが止まることがなくなります。</translation>
    </message>
    <message>
        <source>After you confirm with “Modify”, the installer shows the progress of the installation.</source>
        <extracomment>“Modify” is a button of the Visual Studio Installer, not gpuready’s “Fix”.</extracomment>
        <translation>「変更」で確定すると、インストールの進行状況が表示されます。</translation>
    </message>
    <message>
        <source>After a short check, a box named “Fix code” appears.</source>
        <translation>短いチェックの後、「修正コード」という入力欄が表示されます。</translation>
    </message>
    <message>
        <source>Type this into the box, and choose “Use the code”: %1</source>
        <extracomment>%1 is a fix code, made of digits.</extracomment>
        <translation>入力欄に次の数字を入力し、「コードを使用」を選んでください: %1</translation>
    </message>
    <message>
        <source>“Review the fix” lists the changes. Nothing has changed yet.</source>
        <translation>「修正内容の確認」に変更の一覧が表示されます。この時点では、まだ何も変更されていません。</translation>
    </message>
    <message>
        <source>The files are downloaded and installed, and the “Test” page appears.</source>
        <translation>ファイルがダウンロードされてインストールされ、「テスト」画面が表示されます。</translation>
    </message>
    <message>
        <source>Choose “Fix”. If “User Account Control” appears, choose “Yes”.</source>
        <translation>「修正」を選んでください。「ユーザー アカウント制御」が表示されたら、「はい」を選んでください。</translation>
    </message>
    <message>
        <source>Choose “Fix”. If a password is asked for, type it.</source>
        <translation>「修正」を選んでください。パスワードを求められたら、入力してください。</translation>
    </message>
    <message>
        <source>“Check this PC” appears, with a line that starts with “Fixed”.</source>
        <translation>「この PC をチェック」画面に、「修正しました」で始まる行が表示されます。</translation>
    </message>
    <message>
        <source>The program that failed no longer shows that error.</source>
        <translation>失敗していたプログラムで、そのエラーが表示されなくなります。</translation>
    </message>
    <message>
        <source>In a new terminal there, “nvidia-smi” lists the GPU.</source>
        <translation>その環境の新しいターミナルで「nvidia-smi」を実行すると、GPU が表示されます。</translation>
    </message>
    <message>
        <source>The program starts with no error about the driver’s version.</source>
        <translation>ドライバーのバージョンに関するエラーが出ずに、プログラムが起動します。</translation>
    </message>
    <message>
        <source>The small arrow on the GPU’s icon is gone.</source>
        <translation>GPU のアイコンから小さな矢印が消えます。</translation>
    </message>
    <message>
        <source>After you next log in, “id” lists the device’s group.</source>
        <translation>次回ログインした後に「id」を実行すると、デバイスのグループが表示されます。</translation>
    </message>
    <message>
        <source>Visual Studio lists CUDA under “Build Customizations”.</source>
        <translation>Visual Studio の「ビルドのカスタマイズ」に CUDA が表示されます。</translation>
    </message>
    <message>
        <source>Your program lists the GPU among its OpenCL devices.</source>
        <translation>お使いのプログラムの OpenCL デバイス一覧に、GPU が表示されます。</translation>
    </message>
    <message>
        <source>The Home page no longer shows an interrupted change.</source>
        <translation>ホーム画面に、中断された変更が表示されなくなります。</translation>
    </message>
    <message>
        <source>gpuready’s picture of the PC shows the version that is now installed.</source>
        <translation>gpuready の構成図に、インストールしたバージョンが表示されます。</translation>
    </message>
    <message>
        <source>Open “Command Prompt” from the Start menu, and run the commands below.</source>
        <translation>スタート メニューから「コマンド プロンプト」を開き、下のコマンドを実行してください。</translation>
    </message>
    <message>
        <source>Open a terminal, and run the commands below.</source>
        <translation>ターミナルを開き、下のコマンドを実行してください。</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <extracomment>%1 is a file’s path.</extracomment>
        <translation>保存しました: %1</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <extracomment>The result of a search for a problem.</extracomment>
        <translation>一致する項目はありません。</translation>
    </message>
    <message>
        <source>There is no report in this folder.</source>
        <translation>このフォルダーにレポートはありません。</translation>
    </message>
    <message>
        <source>Make a fix code to read out to the user.</source>
        <translation>ユーザーに口頭で伝える修正コードを作成します。</translation>
    </message>
    <message>
        <source>Show how two reports differ.</source>
        <translation>2 つのレポートの違いを表示します。</translation>
    </message>
    <message>
        <source>Group a folder of reports by cause, or save them as CSV.</source>
        <translation>フォルダー内のレポートを原因別にまとめるか、CSV で保存します。</translation>
    </message>
    <message>
        <source>Write the support handbook, as .html or .md.</source>
        <translation>サポートハンドブックを .html または .md で出力します。</translation>
    </message>
    <message>
        <source>&amp;Use the code</source>
        <extracomment>A button beside the fix code.</extracomment>
        <translation>コードを使用(&amp;U)</translation>
    </message>
    <message>
        <source>Helping someone else</source>
        <extracomment>A heading over the buttons for support staff.</extracomment>
        <translation>ほかのユーザーのサポート</translation>
    </message>
    <message>
        <source>Open a report</source>
        <extracomment>The title of a file dialog.</extracomment>
        <translation>レポートを開く</translation>
    </message>
    <message>
        <source>Open a folder of reports…</source>
        <translation>レポートのフォルダーを開く...</translation>
    </message>
    <message>
        <source>Look up</source>
        <extracomment>A button and a page’s title: search by problem number, fix code or words.</extracomment>
        <translation>問題を検索</translation>
    </message>
    <message>
        <source>For support staff to open in gpuready (.json)</source>
        <translation>サポート担当者が gpuready で開くファイル (.json)</translation>
    </message>
    <message>
        <source>A web page that anyone can read (.html)</source>
        <translation>誰でも読める Web ページ (.html)</translation>
    </message>
    <message>
        <source>A few lines for a forum (.md)</source>
        <translation>フォーラムに貼る短い文章 (.md)</translation>
    </message>
    <message>
        <source>gpuready itself sends nothing anywhere.</source>
        <translation>gpuready が外部に情報を送信することはありません。</translation>
    </message>
    <message>
        <source>Please wait…</source>
        <extracomment>A status while waiting.</extracomment>
        <translation>しばらくお待ちください…</translation>
    </message>
    <message>
        <source>&amp;Save a report…</source>
        <extracomment>A button.</extracomment>
        <translation>レポートを保存(&amp;S)...</translation>
    </message>
    <message>
        <source>Save a report</source>
        <extracomment>A page’s title.</extracomment>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <extracomment>A button. Saves the report.</extracomment>
        <translation>保存(&amp;S)...</translation>
    </message>
    <message>
        <source>Save the &amp;handbook…</source>
        <extracomment>A button. Saves the support handbook.</extracomment>
        <translation>ハンドブックを保存(&amp;H)...</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <extracomment>A button.</extracomment>
        <translation>検索(&amp;S)</translation>
    </message>
    <message>
        <source>As in the report: %1</source>
        <extracomment>The first choice in a list. %1 is what the user wanted to run, such as “PyTorch”.</extracomment>
        <translation>レポートに記載の用途: %1</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <extracomment>A button. Compares this report with another.</extracomment>
        <translation>比較(&amp;C)...</translation>
    </message>
    <message>
        <source>Copy as a &amp;message</source>
        <extracomment>A button.</extracomment>
        <translation>メッセージとしてコピー(&amp;M)</translation>
    </message>
    <message>
        <source>The user’s language</source>
        <extracomment>The label of a list, for support staff: the language of the person being helped.</extracomment>
        <translation>ユーザーの言語</translation>
    </message>
    <message>
        <source>The fix code has nothing to fix on this PC</source>
        <translation>この PC には、この修正コードの対象となる問題がありません</translation>
    </message>
    <message>
        <source>Save as CS&amp;V…</source>
        <extracomment>A button.</extracomment>
        <translation>CSV で保存(&amp;V)...</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <extracomment>A button. Opens the selected PC’s report.</extracomment>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Compare two</source>
        <extracomment>A button. Compares the two selected PCs.</extracomment>
        <translation>2 台を比較(&amp;C)</translation>
    </message>
    <message>
        <source>Commands</source>
        <extracomment>The name of a box of commands to copy.</extracomment>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>&amp;Open a report…</source>
        <extracomment>A button.</extracomment>
        <translation>レポートを開く(&amp;O)...</translation>
    </message>
    <message>
        <source>In the terminal where the problem appears, run: %1</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>問題が起きているターミナルで、次のコマンドを実行してください: %1</translation>
    </message>
    <message>
        <source>Add your .cu file. In its Properties, set Item Type to CUDA C/C++.</source>
        <translation>.cu ファイルを追加し、そのプロパティで「項目の種類」を CUDA C/C++ にしてください。</translation>
    </message>
    <message>
        <source>In the project’s Properties, add cudart.lib under Linker → Input → Additional Dependencies, and choose the x64 platform.</source>
        <translation>プロジェクトのプロパティで、「リンカー」→「入力」→「追加の依存ファイル」に cudart.lib を追加し、プラットフォームは x64 を選んでください。</translation>
    </message>
    <message>
        <source>Open Tools → Options → Text Editor → File Extension.</source>
        <translation>「ツール」→「オプション」→「テキスト エディター」→「ファイル拡張子」を開いてください。</translation>
    </message>
    <message>
        <source>Add cu and cuh with the editor Microsoft Visual C++, and open the file again.</source>
        <translation>エディターに Microsoft Visual C++ を選んで cu と cuh を追加し、ファイルを開き直してください。</translation>
    </message>
    <message>
        <source>With CMake, copy the settings from this project’s CMakeLists.txt, and add these lines.</source>
        <translation>CMake の場合は、このプロジェクトの CMakeLists.txt から設定をコピーし、次の行を追加してください。</translation>
    </message>
    <message>
        <source>Switch to the CUDA version that you will keep.</source>
        <translation>残す方の CUDA バージョンに切り替えてください。</translation>
    </message>
    <message>
        <source>Or open starter.vcxproj in Visual Studio, and press Ctrl+F5.</source>
        <translation>または、Visual Studio で starter.vcxproj を開いて Ctrl+F5 を押してください。</translation>
    </message>
    <message>
        <source>The GPU’s compute capability, without the dot.</source>
        <translation>GPU の Compute Capability からドットを除いた値です。</translation>
    </message>
    <message>
        <source>Adds two vectors on the GPU, and checks the sum on the CPU.</source>
        <translation>GPU で 2 つのベクトルを加算し、その和を CPU で検算します。</translation>
    </message>
    <message>
        <source>Multiplies a 4x4 matrix by a vector on an OpenCL device, and checks the product on the CPU.</source>
        <translation>OpenCL デバイスで 4x4 行列とベクトルの積を計算し、CPU で検算します。</translation>
    </message>
    <message>
        <source>The kernel: the device runs it once for each element of the result.</source>
        <translation>カーネルです。デバイスは結果の要素ごとにこれを 1 回実行します。</translation>
    </message>
    <message>
        <source>The device has memory of its own, so the input is copied there.</source>
        <translation>デバイスには専用のメモリがあるため、入力をそこへコピーします。</translation>
    </message>
    <message>
        <source>Copying the result back waits for the kernel to end.</source>
        <translation>結果を書き戻すコピーは、カーネルの終了を待ってから行われます。</translation>
    </message>
    <message>
        <source>The kernel is compiled now. If that fails, the log says why.</source>
        <translation>ここでカーネルをコンパイルします。失敗した場合はログに理由が出ます。</translation>
    </message>
    <message>
        <source>Python’s headers</source>
        <extracomment>An item that the build script checks: Python’s C header files.</extracomment>
        <translation>Python のヘッダー</translation>
    </message>
    <message>
        <source>Restart the PC, and check it for OpenCL. The 4×4 product should give 84, 228, 372, 516.</source>
        <translation>PC を再起動し、OpenCL 向けにチェックしてください。4×4 の積が 84, 228, 372, 516 になれば正常です。</translation>
    </message>
    <message>
        <source>Install NVIDIA’s driver, which includes OpenCL.</source>
        <translation>NVIDIA のドライバーをインストールしてください。OpenCL も含まれています。</translation>
    </message>
    <message>
        <source>Install ROCm’s OpenCL. If your distribution lacks it, first install AMD’s amdgpu-install package.</source>
        <translation>ROCm の OpenCL をインストールしてください。ディストリビューションにない場合は、先に AMD の amdgpu-install パッケージをインストールします。</translation>
    </message>
    <message>
        <source>Install Mesa’s OpenCL (Rusticl), version 23.1 or later.</source>
        <translation>Mesa の OpenCL (Rusticl) のバージョン 23.1 以降をインストールしてください。</translation>
    </message>
    <message>
        <source>Install Intel’s compute runtime.</source>
        <translation>Intel のコンピュートランタイムをインストールしてください。</translation>
    </message>
    <message>
        <source>OpenCL already lists this maker’s GPU.</source>
        <translation>このメーカーの GPU は、すでに OpenCL で認識されています。</translation>
    </message>
    <message>
        <source>This GPU is not in the catalog, so these are the most general steps for its maker.</source>
        <translation>この GPU はカタログにないため、このメーカー向けの最も一般的な手順を示します。</translation>
    </message>
    <message>
        <source>No GPU from NVIDIA, AMD or Intel was found. PoCL runs OpenCL on the CPU.</source>
        <translation>NVIDIA、AMD、Intel の GPU は見つかりませんでした。PoCL を使うと CPU で OpenCL を実行できます。</translation>
    </message>
    <message>
        <source>To build OpenCL programs</source>
        <translation>OpenCL のプログラムをビルドするには</translation>
    </message>
    <message>
        <source>The headers and OpenCL.lib come with a CUDA Toolkit, or with Khronos’s SDK: %1</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>ヘッダーと OpenCL.lib は、CUDA Toolkit または Khronos の SDK に含まれています: %1</translation>
    </message>
    <message>
        <source>Install the OpenCL headers and the loader’s development package.</source>
        <translation>OpenCL のヘッダーと、ローダーの開発用パッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>Any version</source>
        <extracomment>Shown in place of the version of a required tool.</extracomment>
        <translation>バージョンは問いません</translation>
    </message>
    <message>
        <source>To build CUDA programs</source>
        <translation>CUDA のプログラムをビルドするには</translation>
    </message>
    <message>
        <source>CUDA %1 needs GCC %2 or earlier.</source>
        <extracomment>%1 is a CUDA version, %2 a GCC version.</extracomment>
        <translation>CUDA %1 には GCC %2 以前が必要です。</translation>
    </message>
    <message>
        <source>This PC has no AMD GPU.</source>
        <translation>この PC には AMD の GPU がありません。</translation>
    </message>
    <message>
        <source>%1 can be built from source for compute capability %2</source>
        <extracomment>%1 is a framework with its version, %2 a number such as 3.0.</extracomment>
        <translation>%1 は Compute Capability %2 向けにソースからビルドできます</translation>
    </message>
    <message>
        <source>This is not AMD’s amdgpu-pro archive</source>
        <translation>AMD の amdgpu-pro の圧縮ファイルではありません</translation>
    </message>
    <message>
        <source>%1 is not an empty folder</source>
        <extracomment>%1 is a path.</extracomment>
        <translation>%1 は空のフォルダーではありません</translation>
    </message>
    <message>
        <source>Set up “CUDA with cuDNN” first (install --for cuda).</source>
        <translation>先に「CUDA と cuDNN」をセットアップしてください (install --for cuda)。</translation>
    </message>
    <message>
        <source>CMake was not found</source>
        <translation>CMake が見つかりません</translation>
    </message>
    <message>
        <source>The project could not be built</source>
        <translation>プロジェクトをビルドできませんでした</translation>
    </message>
    <message>
        <source>The project was built, but its program failed</source>
        <translation>プロジェクトはビルドできましたが、プログラムの実行に失敗しました</translation>
    </message>
    <message>
        <source>Something that the build needs is missing</source>
        <translation>ビルドに必要なコンポーネントが不足しています</translation>
    </message>
    <message>
        <source>A project should belong to you, not to root</source>
        <translation>プロジェクトは root ではなく、ご自身の所有にする必要があります</translation>
    </message>
    <message>
        <source>Run this again without sudo.</source>
        <translation>sudo を付けずに実行し直してください。</translation>
    </message>
    <message>
        <source>%1 compute units</source>
        <extracomment>%1 is a count. A detail of an OpenCL device.</extracomment>
        <translation>演算ユニット %1 個</translation>
    </message>
    <message>
        <source>Kernel built at run time (NVRTC)</source>
        <translation>実行時にビルドしたカーネル (NVRTC)</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <extracomment>A test’s name: how fast data is copied to, from and within the GPU.</extracomment>
        <translation>転送速度</translation>
    </message>
    <message>
        <source>cuFFT transform</source>
        <extracomment>A test’s name: a Fourier transform.</extracomment>
        <translation>cuFFT の変換</translation>
    </message>
    <message>
        <source>cuRAND random numbers</source>
        <extracomment>A test’s name.</extracomment>
        <translation>cuRAND の乱数</translation>
    </message>
    <message>
        <source>cuSPARSE conversion</source>
        <extracomment>A test’s name: converting a sparse matrix’s format.</extracomment>
        <translation>cuSPARSE の形式変換</translation>
    </message>
    <message>
        <source>Memory pattern</source>
        <extracomment>A test’s name: writes a pattern to GPU memory and reads it back.</extracomment>
        <translation>メモリのパターン検査</translation>
    </message>
    <message>
        <source>Running…</source>
        <extracomment>The state of a test.</extracomment>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>loss %1 → %2</source>
        <extracomment>A model’s training loss. %1 is its first value, %2 its last.</extracomment>
        <translation>損失 %1 → %2</translation>
    </message>
    <message>
        <source>%1 GB/s of a possible %2</source>
        <extracomment>%1 is the measured speed, %2 the highest possible speed, both in GB/s.</extracomment>
        <translation>%1 GB/s (上限 %2)</translation>
    </message>
    <message>
        <source>CPU only</source>
        <extracomment>A test’s result: it ran on the CPU, not on the GPU.</extracomment>
        <translation>CPU のみ</translation>
    </message>
    <message>
        <source>The framework stopped with an error</source>
        <translation>フレームワークがエラーで停止しました</translation>
    </message>
    <message>
        <source>Python %1 is too old for this test</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>Python %1 は古いため、このテストを実行できません</translation>
    </message>
    <message>
        <source>%2 is ready</source>
        <extracomment>The result of a check. %2 is a framework or a program, such as PyTorch.</extracomment>
        <translation>%2 を使用できます</translation>
    </message>
    <message>
        <source>Also build and run the project.</source>
        <translation>プロジェクトのビルドと実行も行います。</translation>
    </message>
    <message>
        <source>Write the build script…</source>
        <translation>ビルドスクリプトを作成...</translation>
    </message>
    <message>
        <source>I have an amdgpu-pro archive…</source>
        <translation>amdgpu-pro の圧縮ファイルを指定...</translation>
    </message>
    <message>
        <source>Start a project</source>
        <extracomment>A button and a page’s title: create a starter project.</extracomment>
        <translation>プロジェクトを始める</translation>
    </message>
    <message>
        <source>Folder</source>
        <extracomment>The field for a new project’s folder.</extracomment>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Building and running…</source>
        <extracomment>A status while waiting.</extracomment>
        <translation>ビルドして実行しています…</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <extracomment>A button. Shows the new project’s folder.</extracomment>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>&amp;Build and run</source>
        <extracomment>A button.</extracomment>
        <translation>ビルドして実行(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <extracomment>A button. Creates the project.</extracomment>
        <translation>作成(&amp;C)</translation>
    </message>
    <message>
        <source>Test thoroughly</source>
        <extracomment>A button. Runs more and longer tests.</extracomment>
        <translation>詳しくテスト</translation>
    </message>
    <message>
        <source>Loss at each step</source>
        <extracomment>A chart of a neural network’s training loss.</extracomment>
        <translation>各ステップの損失</translation>
    </message>
    <message>
        <source>Backups: %1</source>
        <extracomment>%1 is a size, such as 1.2 GB.</extracomment>
        <translation>バックアップ: %1</translation>
    </message>
    <message>
        <source>No backups are kept.</source>
        <translation>保管されているバックアップはありません。</translation>
    </message>
    <message>
        <source>Backups</source>
        <extracomment>A page’s title.</extracomment>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>&amp;Clear the backups</source>
        <extracomment>A button. Deletes the backups.</extracomment>
        <translation>バックアップを削除(&amp;C)</translation>
    </message>
    <message>
        <source>It could start only through PTX, which is very slow at first and often fails.</source>
        <translation>PTX 経由でしか起動できません。初回は非常に遅く、失敗することもよくあります。</translation>
    </message>
    <message>
        <source>%1 cannot be loaded with glibc %2</source>
        <extracomment>%1 is a framework with its version, %2 a version of glibc.</extracomment>
        <translation>%1 は glibc %2 では読み込めません</translation>
    </message>
    <message>
        <source>The first start of %1 will be slow</source>
        <extracomment>%1 is a framework with its version.</extracomment>
        <translation>%1 の初回起動には時間がかかります</translation>
    </message>
    <message>
        <source>Install the same version from python.org.</source>
        <translation>python.org から同じバージョンをインストールしてください。</translation>
    </message>
    <message>
        <source>The proxy asks you to sign in</source>
        <translation>プロキシへのサインインが必要です</translation>
    </message>
    <message>
        <source>Choose “Sign in to the proxy”. On the command line, set GPUREADY_PROXY_LOGIN to NAME:PASSWORD.</source>
        <translation>「プロキシにサインイン」を選択してください。コマンドラインでは、GPUREADY_PROXY_LOGIN に「ユーザー名:パスワード」を設定してください。</translation>
    </message>
    <message>
        <source>NVIDIA’s installer needs %1</source>
        <extracomment>%1 is a library’s file name.</extracomment>
        <translation>NVIDIA のインストーラーには %1 が必要です</translation>
    </message>
    <message>
        <source>NVIDIA’s installer crashes if it cannot replace %1.</source>
        <extracomment>%1 is a log file’s path.</extracomment>
        <translation>NVIDIA のインストーラーは、%1 を上書きできないとクラッシュします。</translation>
    </message>
    <message>
        <source>A folder’s name is not valid UTF-8</source>
        <translation>フォルダー名が正しい UTF-8 ではありません</translation>
    </message>
    <message>
        <source>Give the folder a name in UTF-8, then try again.</source>
        <translation>フォルダー名を UTF-8 の名前に変更してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Start a program with the CUDA libraries that it needs.</source>
        <translation>必要な CUDA ライブラリを使えるようにしてプログラムを起動します。</translation>
    </message>
    <message>
        <source>Unpacked folder…</source>
        <extracomment>A button: choose a folder that cuDNN was already unpacked to.</extracomment>
        <translation>展開済みのフォルダー...</translation>
    </message>
    <message>
        <source>Sign in to the proxy</source>
        <translation>プロキシにサインイン</translation>
    </message>
    <message>
        <source>User name</source>
        <extracomment>A field for signing in to a proxy.</extracomment>
        <translation>ユーザー名</translation>
    </message>
    <message>
        <source>Password</source>
        <extracomment>A field for signing in to a proxy.</extracomment>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>Undo the rest</source>
        <extracomment>A button. Undoes the remaining steps of a change.</extracomment>
        <translation>残りを元に戻す</translation>
    </message>
    <message>
        <source>%2 works only in this terminal</source>
        <extracomment>%2 is a framework or a program, such as PyTorch.</extracomment>
        <translation>%2 はこのターミナルでのみ動作します</translation>
    </message>
    <message>
        <source>This GPU is newer than %1</source>
        <extracomment>%1 is a framework with its version.</extracomment>
        <translation>この GPU は %1 より新しい世代です</translation>
    </message>
    <message>
        <source>This GPU is newer than CUDA %1</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>この GPU は CUDA %1 より新しい世代です</translation>
    </message>
    <message>
        <source>This GPU is too old for %1</source>
        <extracomment>%1 is CUDA or a framework with its version, or a program’s name.</extracomment>
        <translation>この GPU は古いため、%1 は対応していません</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to %1 or later, and restart the PC.</source>
        <extracomment>%1 is a driver version.</extracomment>
        <translation>NVIDIA ドライバーを %1 以降に更新し、PC を再起動してください。</translation>
    </message>
    <message>
        <source>The installed kernel module is %2 and the library is %1, so a restart will not be enough.</source>
        <extracomment>%1 is the version of the driver’s library, %2 that of its kernel module.</extracomment>
        <translation>インストールされているカーネルモジュールは %2、ライブラリは %1 のため、再起動だけでは解決しません。</translation>
    </message>
    <message>
        <source>%1 cannot find CUDA’s compiler files</source>
        <extracomment>%1 is a framework: TensorFlow or JAX.</extracomment>
        <translation>%1 が CUDA のコンパイラーのファイルを見つけられません</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <extracomment>%1 is a list of CUDA Toolkit components.</extracomment>
        <translation>不足しているコンポーネント: %1</translation>
    </message>
    <message>
        <source>Use the cuDNN build for CUDA %1. The builds’ file names are the same.</source>
        <extracomment>%1 is a CUDA version.</extracomment>
        <translation>CUDA %1 用の cuDNN を使用してください。ファイル名はどのビルドでも同じです。</translation>
    </message>
    <message>
        <source>The folder %1 is not on the search path.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>フォルダー %1 が検索パスに含まれていません。</translation>
    </message>
    <message>
        <source>Libraries that a package needs are only in %1, so it fails with “DLL load failed”.</source>
        <extracomment>%1 is one or more folders.</extracomment>
        <translation>パッケージに必要なライブラリが %1 にしかないため、「DLL load failed」で失敗します。</translation>
    </message>
    <message>
        <source>What gpuready ran and decided</source>
        <translation>gpuready が実行した内容と判断</translation>
    </message>
    <message>
        <source>Show what is run and decided, on standard error.</source>
        <translation>実行した内容と判断を標準エラー出力に表示します。</translation>
    </message>
    <message>
        <source>%1 needs CUDA installed for the whole PC</source>
        <extracomment>%1 is a framework with its version.</extracomment>
        <translation>%1 では、CUDA を PC 全体にインストールする必要があります</translation>
    </message>
    <message>
        <source>Its libraries are not available as packages for one environment.</source>
        <translation>必要なライブラリは、環境ごとのパッケージとしては提供されていません。</translation>
    </message>
    <message>
        <source>A version that the project asks for cannot be used: %1</source>
        <extracomment>%1 is one or more version requirements, such as numpy==2.0.</extracomment>
        <translation>プロジェクトで指定されたバージョンは使用できません: %1</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <extracomment>%1 is a framework with its version, %2 a package or Python with a range of versions.</extracomment>
        <translation>%1 には %2 が必要です</translation>
    </message>
    <message>
        <source>Only for this program</source>
        <extracomment>A choice of where CUDA and cuDNN are installed.</extracomment>
        <translation>このプログラム専用</translation>
    </message>
    <message>
        <source>For the whole PC</source>
        <extracomment>A choice of where CUDA and cuDNN are installed.</extracomment>
        <translation>PC 全体用</translation>
    </message>
    <message>
        <source>Python environment</source>
        <extracomment>A kind of item in the list of what gpuready installed.</extracomment>
        <translation>Python 環境</translation>
    </message>
    <message>
        <source>Download size: %1</source>
        <extracomment>%1 is a size with its unit.</extracomment>
        <translation>ダウンロードサイズ: %1</translation>
    </message>
    <message>
        <source>The interpreter, for VS Code or PyCharm:</source>
        <translation>VS Code や PyCharm で指定するインタープリター:</translation>
    </message>
    <message>
        <source>To work in this terminal:</source>
        <extracomment>A command follows.</extracomment>
        <translation>このターミナルで使うには:</translation>
    </message>
    <message>
        <source>To run the sample:</source>
        <extracomment>A command follows.</extracomment>
        <translation>サンプルを実行するには:</translation>
    </message>
    <message>
        <source>To open Jupyter:</source>
        <extracomment>A command follows.</extracomment>
        <translation>Jupyter を開くには:</translation>
    </message>
    <message>
        <source>The package server could not be reached</source>
        <translation>パッケージのサーバーと通信できませんでした</translation>
    </message>
    <message>
        <source>The proxy did not let the download through</source>
        <translation>プロキシ経由でダウンロードできませんでした</translation>
    </message>
    <message>
        <source>The server’s certificate was not trusted</source>
        <translation>サーバーの証明書を信頼できませんでした</translation>
    </message>
    <message>
        <source>A package is not available: %2</source>
        <extracomment>%2 is a package’s name, perhaps with a version.</extracomment>
        <translation>パッケージを入手できません: %2</translation>
    </message>
    <message>
        <source>micromamba is missing</source>
        <translation>micromamba が見つかりません</translation>
    </message>
    <message>
        <source>Install gpuready from its package, or put micromamba on PATH.</source>
        <translation>gpuready を配布パッケージからインストールするか、micromamba を PATH に追加してください。</translation>
    </message>
    <message>
        <source>conda-forge does not have: %1</source>
        <extracomment>%1 is a list of packages.</extracomment>
        <translation>conda-forge にないパッケージ: %1</translation>
    </message>
    <message>
        <source>Install them for the whole PC instead. On the command line, add --whole-pc.</source>
        <translation>代わりに PC 全体用にインストールしてください。コマンドラインでは --whole-pc を付けます。</translation>
    </message>
    <message>
        <source>No project was found in %1</source>
        <extracomment>%1 is a path.</extracomment>
        <translation>%1 にプロジェクトが見つかりません</translation>
    </message>
    <message>
        <source>Choose a folder with requirements.txt, pyproject.toml or environment.yml, or that file itself.</source>
        <translation>requirements.txt、pyproject.toml、environment.yml のいずれかがあるフォルダーか、そのファイルを選択してください。</translation>
    </message>
    <message>
        <source>A line of %1 was not understood</source>
        <extracomment>%1 is a project file, such as requirements.txt.</extracomment>
        <translation>%1 に解釈できない行があります</translation>
    </message>
    <message>
        <source>%1 lists more than %2 packages</source>
        <extracomment>%1 is a project file, %2 a number.</extracomment>
        <translation>%1 に記載されたパッケージが %2 個を超えています</translation>
    </message>
    <message>
        <source>This bundle is for another operating system</source>
        <translation>このバンドルは別の OS 用です</translation>
    </message>
    <message>
        <source>“gpuready list” shows the names.</source>
        <translation>名前は「gpuready list」で確認できます。</translation>
    </message>
    <message>
        <source>Remove that environment first.</source>
        <translation>先にその環境を削除してください。</translation>
    </message>
    <message>
        <source>The files that you added or edited are kept</source>
        <translation>ご自身で追加または編集したファイルは残してあります</translation>
    </message>
    <message>
        <source>A terminal could not be opened</source>
        <translation>ターミナルを開けませんでした</translation>
    </message>
    <message>
        <source>Installing the packages…</source>
        <extracomment>Progress text.</extracomment>
        <translation>パッケージをインストールしています…</translation>
    </message>
    <message>
        <source>Add Jupyter to %1</source>
        <extracomment>The name of a change. %1 is the name of a Python environment.</extracomment>
        <translation>%1 に Jupyter を追加</translation>
    </message>
    <message>
        <source>Make a Python environment for %1</source>
        <extracomment>%1 is a framework, such as “PyTorch 2.5”.</extracomment>
        <translation>%1 用の Python 環境を作成</translation>
    </message>
    <message>
        <source>gpuready has installed nothing.</source>
        <translation>gpuready でインストールした項目はありません。</translation>
    </message>
    <message>
        <source>Make a Python environment with the framework and just the libraries that it needs.</source>
        <translation>フレームワークと、それに必要なライブラリだけを含む Python 環境を作成します。</translation>
    </message>
    <message>
        <source>List what gpuready has installed, with sizes.</source>
        <translation>gpuready でインストールした項目を、サイズとともに一覧表示します。</translation>
    </message>
    <message>
        <source>Installs the CUDA Toolkit and cuDNN, and sets the environment variables.</source>
        <translation>CUDA Toolkit と cuDNN をインストールし、環境変数を設定します。</translation>
    </message>
    <message>
        <source>Change…</source>
        <extracomment>A button: choose another folder.</extracomment>
        <translation>変更...</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button beside an installed Python environment. A verb.</extracomment>
        <translation>開く</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>A button beside an installed item. Uninstalls it.</extracomment>
        <translation>削除...</translation>
    </message>
    <message>
        <source>Installed</source>
        <extracomment>A heading on Home, over the items that gpuready installed.</extracomment>
        <translation>インストール済み</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <extracomment>A button. Uninstalls the listed items.</extracomment>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>%1 is not installed yet</source>
        <extracomment>%1 is a framework, such as “PyTorch 2.5”.</extracomment>
        <translation>%1 はまだインストールされていません</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <extracomment>A button. Opens a terminal with the Python environment active.</extracomment>
        <translation>ターミナルを開く</translation>
    </message>
    <message>
        <source>Run the sample</source>
        <extracomment>A button. Runs a sample Python script.</extracomment>
        <translation>サンプルを実行</translation>
    </message>
    <message>
        <source>Open Jupyter</source>
        <extracomment>A button.</extracomment>
        <translation>Jupyter を開く</translation>
    </message>
    <message>
        <source>Start working</source>
        <extracomment>A heading over the buttons for using a new Python environment.</extracomment>
        <translation>作業の開始</translation>
    </message>
    <message>
        <source>Copy its path</source>
        <extracomment>A button. Copies the Python interpreter’s path.</extracomment>
        <translation>パスをコピー</translation>
    </message>
    <message>
        <source>Jupyter is opening in your browser</source>
        <translation>ブラウザーで Jupyter を開いています</translation>
    </message>
    <message>
        <source>The sample failed:</source>
        <extracomment>Followed by the sample script’s path.</extracomment>
        <translation>サンプルの実行に失敗しました:</translation>
    </message>
    <message>
        <source>Output</source>
        <extracomment>The name of the box that shows what the sample printed.</extracomment>
        <translation>出力</translation>
    </message>
    <message>
        <source>Download size: up to about %1</source>
        <extracomment>%1 is a size with its unit.</extracomment>
        <translation>ダウンロードサイズ: 最大で約 %1</translation>
    </message>
    <message>
        <source>Drop the program’s folder on gpuready’s window and choose “Fix”, or run “gpuready fix --app” with that folder.</source>
        <translation>プログラムのフォルダーを gpuready のウィンドウにドロップして「修正」を選択するか、そのフォルダーを指定して「gpuready fix --app」を実行してください。</translation>
    </message>
    <message>
        <source>Start the program through a launcher that adds that folder. Nothing changes for other programs.</source>
        <translation>そのフォルダーを追加するランチャーからプログラムを起動してください。ほかのプログラムには影響しません。</translation>
    </message>
    <message>
        <source>Triton cannot compile its helper code</source>
        <translation>Triton が補助コードをコンパイルできません</translation>
    </message>
    <message>
        <source>torch.compile and attention add-ons that use Triton fail. Other work is not affected.</source>
        <translation>torch.compile と、Triton を使うアテンション用アドオンが失敗します。ほかの処理には影響しません。</translation>
    </message>
    <message>
        <source>Add the header files and the import library of Python %1.</source>
        <extracomment>%1 is a Python version. An import library is a .lib file for the linker.</extracomment>
        <translation>Python %1 のヘッダーファイルとインポートライブラリを追加してください。</translation>
    </message>
    <message>
        <source>Install a C compiler.</source>
        <translation>C コンパイラーをインストールしてください。</translation>
    </message>
    <message>
        <source>Install GCC and the development package of your Python, such as python3-dev.</source>
        <translation>GCC と、お使いの Python の開発パッケージ (python3-dev など) をインストールしてください。</translation>
    </message>
    <message>
        <source>Copy the folders “include” and “libs” from a full install of the same Python version into the app’s Python folder.</source>
        <translation>同じバージョンの通常版 Python から、「include」と「libs」の各フォルダーをアプリの Python フォルダーにコピーしてください。</translation>
    </message>
    <message>
        <source>Or turn off compiling and that attention add-on in the program’s settings.</source>
        <translation>または、プログラムの設定でコンパイルとそのアテンション用アドオンをオフにしてください。</translation>
    </message>
    <message>
        <source>Installing Triton again, or into another Python, does not help.</source>
        <translation>Triton を再インストールしたり、別の Python にインストールしたりしても解決しません。</translation>
    </message>
    <message>
        <source>The container was not given the GPU</source>
        <translation>コンテナーに GPU が割り当てられていません</translation>
    </message>
    <message>
        <source>Start the container again with “--gpus all”, or for Podman with “--device nvidia.com/gpu=all”.</source>
        <translation>「--gpus all」(Podman では「--device nvidia.com/gpu=all」) を付けてコンテナーを起動し直してください。</translation>
    </message>
    <message>
        <source>The container does not start, or programs in it find no driver.</source>
        <translation>コンテナーが起動しないか、コンテナー内のプログラムでドライバーが見つかりません。</translation>
    </message>
    <message>
        <source>On a Linux host, install the NVIDIA Container Toolkit.</source>
        <translation>Linux のホストに NVIDIA Container Toolkit をインストールしてください。</translation>
    </message>
    <message>
        <source>For Docker, run “sudo nvidia-ctk runtime configure” and restart Docker, which stops running containers. For Podman, run “sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml”.</source>
        <translation>Docker では「sudo nvidia-ctk runtime configure」を実行してから Docker を再起動してください (実行中のコンテナーは停止します)。Podman では「sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml」を実行してください。</translation>
    </message>
    <message>
        <source>The command ends without an error.</source>
        <translation>コマンドがエラーなく終了します。</translation>
    </message>
    <message>
        <source>Do not install a driver in the image, or make the container privileged.</source>
        <translation>イメージにドライバーをインストールしたり、コンテナーを特権モードにしたりしないでください。</translation>
    </message>
    <message>
        <source>The container has lost its access to the GPU</source>
        <translation>コンテナーが GPU にアクセスできなくなりました</translation>
    </message>
    <message>
        <source>Restart the container.</source>
        <translation>コンテナーを再起動してください。</translation>
    </message>
    <message>
        <source>NVIDIA’s Fabric Manager is not running</source>
        <translation>NVIDIA の Fabric Manager が実行されていません</translation>
    </message>
    <message>
        <source>Run “sudo systemctl enable --now nvidia-fabricmanager”. On a rented machine, ask the provider instead.</source>
        <translation>「sudo systemctl enable --now nvidia-fabricmanager」を実行してください。レンタルのマシンでは、提供元に依頼してください。</translation>
    </message>
    <message>
        <source>The driver is too old for this program’s GPU code</source>
        <translation>このプログラムの GPU コードに対してドライバーが古すぎます</translation>
    </message>
    <message>
        <source>This %1 is built for AMD’s GPUs</source>
        <extracomment>A problem’s title. %1 is a framework, such as PyTorch.</extracomment>
        <translation>この %1 は AMD の GPU 用のビルドです</translation>
    </message>
    <message>
        <source>Replace it with the CUDA build, since this PC has an NVIDIA GPU.</source>
        <translation>この PC には NVIDIA の GPU があるため、CUDA 版に入れ替えてください。</translation>
    </message>
    <message>
        <source>Install ROCm’s driver for your AMD GPU, and restart the PC.</source>
        <translation>お使いの AMD の GPU 用の ROCm ドライバーをインストールし、PC を再起動してください。</translation>
    </message>
    <message>
        <source>A build for AMD’s GPUs has no ROCm driver</source>
        <translation>AMD の GPU 用のビルドに必要な ROCm ドライバーがありません</translation>
    </message>
    <message>
        <source>The framework says that no HIP GPU is available.</source>
        <translation>使用できる HIP GPU がないというエラーがフレームワークに表示されます。</translation>
    </message>
    <message>
        <source>If the PC has an NVIDIA GPU, replace the framework with its CUDA build.</source>
        <translation>PC の GPU が NVIDIA 製の場合は、フレームワークを CUDA 版に入れ替えてください。</translation>
    </message>
    <message>
        <source>“rocminfo” lists the GPU.</source>
        <translation>「rocminfo」に GPU が表示されます。</translation>
    </message>
    <message>
        <source>WSL is not given the GPU</source>
        <translation>WSL に GPU が割り当てられていません</translation>
    </message>
    <message>
        <source>WSL 1 has no GPU support. On Windows, move the distribution to WSL 2 with “wsl --set-version”.</source>
        <translation>WSL 1 は GPU に対応していません。Windows 側で「wsl --set-version」を使い、ディストリビューションを WSL 2 に移行してください。</translation>
    </message>
    <message>
        <source>Update Windows 10 to version 21H2 or later.</source>
        <translation>Windows 10 をバージョン 21H2 以降に更新してください。</translation>
    </message>
    <message>
        <source>The GPU is in TCC mode. Switch it to WDDM mode, if the GPU and its license allow that.</source>
        <translation>GPU が TCC モードになっています。GPU とそのライセンスで可能な場合は、WDDM モードに切り替えてください。</translation>
    </message>
    <message>
        <source>On Windows, run “wsl -l -v”. If the version is 1, run “wsl --set-version” with the distribution’s name and 2.</source>
        <translation>Windows 側で「wsl -l -v」を実行してください。バージョンが 1 の場合は、ディストリビューション名と 2 を指定して「wsl --set-version」を実行してください。</translation>
    </message>
    <message>
        <source>“wsl -l -v” shows version 2.</source>
        <translation>「wsl -l -v」にバージョン 2 と表示されます。</translation>
    </message>
    <message>
        <source>%1 was built for another PyTorch</source>
        <extracomment>%1 is a package with its version, such as &quot;torchvision 0.25.0&quot;.</extracomment>
        <translation>%1 は別の PyTorch 用にビルドされています</translation>
    </message>
    <message>
        <source>It was built for %1, but %2 is installed.</source>
        <extracomment>%1 and %2 are packages with their versions.</extracomment>
        <translation>%1 用にビルドされていますが、インストールされているのは %2 です。</translation>
    </message>
    <message>
        <source>Install PyTorch and its add-ons as one matching set, or remove an add-on that nothing needs.</source>
        <translation>PyTorch とアドオンを対応する組み合わせでまとめてインストールするか、不要なアドオンを削除してください。</translation>
    </message>
    <message>
        <source>An add-on was built for another PyTorch</source>
        <translation>アドオンが別の PyTorch 用にビルドされています</translation>
    </message>
    <message>
        <source>Importing torchvision, torchaudio, xformers or flash-attn fails.</source>
        <translation>torchvision、torchaudio、xformers、flash-attn のいずれかのインポートに失敗します。</translation>
    </message>
    <message>
        <source>Packages have overwritten each other</source>
        <translation>パッケージが互いのファイルを上書きしています</translation>
    </message>
    <message>
        <source>Builds of this framework share one folder, so installing or removing one damages the others: %1</source>
        <extracomment>%1 is a list of packages. %1 is a list of packages.</extracomment>
        <translation>このフレームワークの各ビルドは同じフォルダーを使うため、1 つをインストールまたは削除するとほかのビルドが破損します: %1</translation>
    </message>
    <message>
        <source>Remove all of them, and then install only this one: %1</source>
        <extracomment>%1 is a package.</extracomment>
        <translation>すべて削除してから、次のパッケージだけをインストールしてください: %1</translation>
    </message>
    <message>
        <source>No build of %1 can replace this one</source>
        <extracomment>%1 is a framework, such as PyTorch.</extracomment>
        <translation>入れ替えに使える %1 のビルドがありません</translation>
    </message>
    <message>
        <source>Update the app, or the driver, and then check again.</source>
        <translation>アプリまたはドライバーを更新してから、もう一度チェックしてください。</translation>
    </message>
    <message>
        <source>%1 is not available for Python %2</source>
        <extracomment>%1 is a framework, perhaps with a version; %2 is a Python version.</extracomment>
        <translation>%1 には Python %2 用のパッケージがありません</translation>
    </message>
    <message>
        <source>It has packages for Python %1 to %2 only.</source>
        <extracomment>%1 and %2 are the oldest and the newest Python version.</extracomment>
        <translation>パッケージがあるのは Python %1 から %2 までです。</translation>
    </message>
    <message>
        <source>The last page says that the framework is ready.</source>
        <translation>最後のページに、フレームワークの準備ができたと表示されます。</translation>
    </message>
    <message>
        <source>Upgrading pip or installing CUDA does not help.</source>
        <translation>pip をアップグレードしたり、CUDA をインストールしたりしても解決しません。</translation>
    </message>
    <message>
        <source>TensorRT cannot be found</source>
        <translation>TensorRT が見つかりません</translation>
    </message>
    <message>
        <source>The program needs %1, which is part of neither CUDA nor cuDNN.</source>
        <extracomment>%1 is a library’s file name.</extracomment>
        <translation>プログラムには %1 が必要ですが、これは CUDA にも cuDNN にも含まれていません。</translation>
    </message>
    <message>
        <source>The program does not start, or falls back to slower code or the CPU.</source>
        <translation>プログラムが起動しないか、低速なコードや CPU での実行に切り替わります。</translation>
    </message>
    <message>
        <source>If you do not need TensorRT, choose only CUDA in the program’s settings.</source>
        <translation>TensorRT が不要な場合は、プログラムの設定で CUDA だけを選択してください。</translation>
    </message>
    <message>
        <source>Otherwise install the TensorRT whose major version is in the missing file’s name, and add its “lib” folder to the search path.</source>
        <translation>必要な場合は、見つからないファイルの名前に含まれる番号と同じメジャーバージョンの TensorRT をインストールし、その「lib」フォルダーを検索パスに追加してください。</translation>
    </message>
    <message>
        <source>The GPU does not support the program’s memory allocator</source>
        <translation>GPU がプログラムのメモリアロケーターに対応していません</translation>
    </message>
    <message>
        <source>CUDA’s asynchronous allocator needs memory pools, which this GPU lacks.</source>
        <translation>CUDA の非同期アロケーターにはメモリプールが必要ですが、この GPU にはありません。</translation>
    </message>
    <message>
        <source>Start the app with this option: %1</source>
        <extracomment>%1 is a command-line option.</extracomment>
        <translation>次のオプションを付けてアプリを起動してください: %1</translation>
    </message>
    <message>
        <source>Remove “backend:cudaMallocAsync” from this variable: %1</source>
        <extracomment>%1 is the name of an environment variable.</extracomment>
        <translation>次の環境変数から「backend:cudaMallocAsync」を削除してください: %1</translation>
    </message>
    <message>
        <source>The program stops with “operation not supported”.</source>
        <translation>プログラムが「operation not supported」で停止します。</translation>
    </message>
    <message>
        <source>For ComfyUI, add --disable-cuda-malloc to the launcher that you start it with, or turn that setting off in its desktop edition.</source>
        <translation>ComfyUI では、起動に使うランチャーに --disable-cuda-malloc を追加してください。デスクトップ版では、この設定をオフにしてください。</translation>
    </message>
    <message>
        <source>For other programs, remove “backend:cudaMallocAsync” from the variable PYTORCH_CUDA_ALLOC_CONF.</source>
        <translation>ほかのプログラムでは、環境変数 PYTORCH_CUDA_ALLOC_CONF から「backend:cudaMallocAsync」を削除してください。</translation>
    </message>
    <message>
        <source>Reinstalling PyTorch does not help.</source>
        <translation>PyTorch を再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>Shut the PC down fully, and then turn it on again.</source>
        <translation>PC を完全にシャットダウンしてから、もう一度電源を入れてください。</translation>
    </message>
    <message>
        <source>If it happens again, have the GPU’s power cables, slot and cooling checked, and update the PC’s firmware.</source>
        <translation>再発する場合は、GPU の電源ケーブル、スロット、冷却を点検してもらい、PC のファームウェアを更新してください。</translation>
    </message>
    <message>
        <source>The GPU keeps working under a long, heavy load.</source>
        <translation>長時間の高負荷でも GPU が動作し続けます。</translation>
    </message>
    <message>
        <source>%1 has no code for this GPU</source>
        <extracomment>%1 is the name of a program or a package.</extracomment>
        <translation>%1 にはこの GPU 用のコードがありません</translation>
    </message>
    <message>
        <source>Get a build that was made for this GPU. A newer CUDA Toolkit or driver does not help.</source>
        <translation>この GPU 用に作られたビルドを入手してください。CUDA Toolkit やドライバーを新しくしても解決しません。</translation>
    </message>
    <message>
        <source>This GPU does not support some number formats</source>
        <translation>この GPU は一部の数値形式に対応していません</translation>
    </message>
    <message>
        <source>%1 cannot compute efficiently in these formats: %2</source>
        <extracomment>%1 is a GPU&apos;s name, and %2 a list such as &quot;bfloat16, float8&quot;.</extracomment>
        <translation>%1 は次の形式では効率よく計算できません: %2</translation>
    </message>
    <message>
        <source>Choose another format, such as float32, in the program’s settings.</source>
        <translation>プログラムの設定で、float32 など別の形式を選択してください。</translation>
    </message>
    <message>
        <source>The GPU does not support the chosen number format</source>
        <translation>選択された数値形式に GPU が対応していません</translation>
    </message>
    <message>
        <source>No other problem is reported for it.</source>
        <translation>ほかの問題は報告されません。</translation>
    </message>
    <message>
        <source>In the program’s settings, choose float16 instead of bfloat16 or float8. On the GTX 10 series or older, choose float32 or int8.</source>
        <translation>プログラムの設定で、bfloat16 や float8 の代わりに float16 を選択してください。GTX 10 シリーズ以前では、float32 または int8 を選択してください。</translation>
    </message>
    <message>
        <source>These apps were found, but not tested</source>
        <translation>次のアプリが見つかりました (テストはしていません)</translation>
    </message>
    <message>
        <source>No program was found there</source>
        <translation>指定された場所にプログラムが見つかりません</translation>
    </message>
    <message>
        <source>Choose an app’s folder, its launcher or shortcut, a Python environment, a project or a program file.</source>
        <translation>アプリのフォルダー、ランチャー、ショートカット、Python 環境、プロジェクト、プログラムファイルのいずれかを選択してください。</translation>
    </message>
    <message>
        <source>%1 shows no sign of using CUDA</source>
        <extracomment>%1 is the name of a program.</extracomment>
        <translation>%1 には CUDA を使用している形跡がありません</translation>
    </message>
    <message>
        <source>gpuready does not change these packages: %1</source>
        <extracomment>%1 is the name of a package, or the folder of a Python environment.</extracomment>
        <translation>gpuready は次のパッケージを変更しません: %1</translation>
    </message>
    <message>
        <source>Change them with the tool that installed them, or set up a new environment.</source>
        <translation>インストールに使ったツールで変更するか、新しい環境をセットアップしてください。</translation>
    </message>
    <message>
        <source>The new packages could not be imported: %1</source>
        <extracomment>%1 is a list of Python modules. “Import” is Python’s statement.</extracomment>
        <translation>新しいパッケージをインポートできませんでした: %1</translation>
    </message>
    <message>
        <source>The packages have changed since the fix</source>
        <translation>修正の後にパッケージが変更されています</translation>
    </message>
    <message>
        <source>A program’s packages are not changed as root</source>
        <translation>プログラムのパッケージは root では変更しません</translation>
    </message>
    <message>
        <source>Python packages</source>
        <extracomment>An item in the list of changes.</extracomment>
        <translation>Python パッケージ</translation>
    </message>
    <message>
        <source>Program</source>
        <extracomment>A label for the program that was checked.</extracomment>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Launcher</source>
        <extracomment>A label for the script or shortcut that starts a program.</extracomment>
        <translation>ランチャー</translation>
    </message>
    <message>
        <source>GPU code</source>
        <extracomment>A label for the compiled GPU code in a program’s file.</extracomment>
        <translation>GPU コード</translation>
    </message>
    <message>
        <source>The program in this log has these problems too</source>
        <translation>このログのプログラムには、次の問題もあります</translation>
    </message>
    <message>
        <source>This log comes from %1</source>
        <extracomment>%1 is a program’s name.</extracomment>
        <translation>このログは %1 の出力です</translation>
    </message>
    <message>
        <source>Check and fix this program</source>
        <translation>このプログラムをチェックして修正</translation>
    </message>
    <message>
        <source>Check this PC or a program</source>
        <translation>この PC またはプログラムをチェック</translation>
    </message>
    <message>
        <source>Check %1</source>
        <extracomment>A page’s title. %1 is a program’s name.
----------
%1 is a program’s name.</extracomment>
        <translation>%1 のチェック</translation>
    </message>
    <message>
        <source>Training with %1</source>
        <extracomment>A test’s name. %1 is a framework or library, such as PyTorch or cuDNN.</extracomment>
        <translation>%1 での学習</translation>
    </message>
    <message>
        <source>cuSOLVER factorization</source>
        <extracomment>A test’s name: a matrix factorization.</extracomment>
        <translation>cuSOLVER の行列分解</translation>
    </message>
    <message>
        <source>Inference with %1</source>
        <extracomment>A test’s name. %1 is a framework, such as ONNX Runtime.</extracomment>
        <translation>%1 での推論</translation>
    </message>
    <message>
        <source>Your account has no permission to open %1, so only root can use the GPU.</source>
        <extracomment>%1 is a device file, such as /dev/nvidia0.</extracomment>
        <translation>お使いのアカウントには %1 を開くアクセス許可がないため、GPU を使用できるのは root だけです。</translation>
    </message>
    <message>
        <source>Add your account to the group %1, then log out and in again.</source>
        <extracomment>%1 is one or more Linux group names.</extracomment>
        <translation>お使いのアカウントをグループ %1 に追加してから、ログインし直してください。</translation>
    </message>
    <message>
        <source>Your account was added to the group %1 after this session began. Log out and in again.</source>
        <extracomment>%1 is a Linux group name.</extracomment>
        <translation>お使いのアカウントは、現在のセッションの開始後にグループ %1 に追加されました。ログインし直してください。</translation>
    </message>
    <message>
        <source>Ask the administrator to assign the device to a group that your account can be added to.</source>
        <translation>お使いのアカウントを追加できるグループにこのデバイスを割り当てるよう、管理者に依頼してください。</translation>
    </message>
    <message>
        <source>A container uses its host’s driver. Check or update the driver on the host, then start the container again with access to the GPU.</source>
        <translation>コンテナーはホストのドライバーを使用します。ホスト側でドライバーを確認または更新してから、GPU を使える設定でコンテナーを起動し直してください。</translation>
    </message>
    <message>
        <source>The “Environment Variables” window shows two lists: user variables above, and system variables below.</source>
        <translation>「環境変数」ウィンドウが開き、上にユーザー環境変数、下にシステム環境変数の一覧が表示されます。</translation>
    </message>
    <message>
        <source>Choose what you want to run in “Set up this PC”, or specify it with “gpuready install --for”.</source>
        <translation>実行したいプログラムを「この PC をセットアップ」で選ぶか、「gpuready install --for」で指定してください。</translation>
    </message>
    <message>
        <source>In a new terminal, “id” lists the group that you were added to.</source>
        <translation>新しいターミナルで「id」を実行すると、追加先のグループが表示されます。</translation>
    </message>
    <message>
        <source>Select that CUDA Toolkit with “gpuready use”, followed by its version.</source>
        <translation>「gpuready use」の後にバージョンを付けて実行し、その CUDA Toolkit を選択してください。</translation>
    </message>
    <message>
        <source>The command lists the changes, and prints “Done.” after you confirm.</source>
        <translation>変更内容が一覧で表示され、承認すると「完了しました。」と表示されます。</translation>
    </message>
    <message>
        <source>Install a newer CUDA Toolkit alongside this one.</source>
        <translation>より新しい CUDA Toolkit を追加でインストールしてください。</translation>
    </message>
    <message>
        <source>Add your account to the group that owns the GPU’s device files. “gpuready fix” can do this automatically.</source>
        <translation>GPU のデバイスファイルを所有するグループにアカウントを追加してください。「gpuready fix」で自動的に修正できます。</translation>
    </message>
    <message>
        <source>Install the graphics driver, which includes OpenCL, from the GPU maker’s site.</source>
        <translation>GPU メーカーのサイトから、OpenCL を含むグラフィックスドライバーをインストールしてください。</translation>
    </message>
    <message>
        <source>CUDA code cannot be compiled. Programs that are already compiled still run.</source>
        <translation>CUDA のコードをコンパイルできません。コンパイル済みのプログラムは動作します。</translation>
    </message>
    <message>
        <source>OpenCL programs do not detect the GPU.</source>
        <translation>OpenCL のプログラムが GPU を認識しません。</translation>
    </message>
    <message>
        <source>Reinstalling the driver does not help: it is not the cause.</source>
        <translation>ドライバーは原因ではないため、再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>Reinstalling CUDA or cuDNN does not help: they are not the cause.</source>
        <translation>CUDA や cuDNN は原因ではないため、再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>Do not get the file from a DLL download site: it may be the wrong build, or contain malware.</source>
        <translation>DLL 配布サイトからファイルを入手しないでください。ビルドが違ったり、マルウェアが含まれていたりするおそれがあります。</translation>
    </message>
    <message>
        <source>After you confirm, the window or the command shows “Fixed”.</source>
        <translation>変更を承認すると、ウィンドウまたはコマンドの出力に「修正しました」と表示されます。</translation>
    </message>
    <message>
        <source>If you use “gpuready fix”, it prints “Fixed” after you confirm.</source>
        <translation>「gpuready fix」を使った場合は、変更を承認すると「修正しました」と表示されます。</translation>
    </message>
    <message>
        <source>The package manager’s list of pinned packages, or your requirements file, includes that package.</source>
        <translation>パッケージマネージャーの固定済みパッケージの一覧、または requirements ファイルに、そのパッケージが載っています。</translation>
    </message>
    <message>
        <source>A Command Prompt window opens, with a line that contains “Environment initialized for” and “x64”.</source>
        <translation>開いたコマンド プロンプトに、「Environment initialized for」と「x64」を含む行が表示されます。</translation>
    </message>
    <message>
        <source>%1 has code for compute capability %2, but your %3 has compute capability %4.</source>
        <extracomment>%1 is a file&apos;s name, %2 a list or a range of numbers, %3 a GPU&apos;s name and %4 a number.</extracomment>
        <translation>%1 に含まれるコードは Compute Capability %2 用ですが、お使いの %3 の Compute Capability は %4 です。</translation>
    </message>
    <message>
        <source>nvcc needs cl.exe to compile. Programs that are already compiled do not need it.</source>
        <translation>nvcc でのコンパイルには cl.exe が必要です。コンパイル済みのプログラムには必要ありません。</translation>
    </message>
    <message>
        <source>%1 has a C++ compiler, but nvcc finds it only in a Developer Command Prompt.</source>
        <extracomment>%1 is the name of an installed Visual Studio.</extracomment>
        <translation>%1 に C++ コンパイラーはありますが、nvcc から使用できるのは開発者コマンド プロンプトの中だけです。</translation>
    </message>
    <message>
        <source>In that window, “cl” prints the compiler’s version.</source>
        <translation>そのウィンドウで「cl」を実行すると、コンパイラーのバージョンが表示されます。</translation>
    </message>
    <message>
        <source>Open “Visual Studio Installer”, choose “Modify”, and select “Desktop development with C++”.</source>
        <extracomment>“Modify” is a button of the Visual Studio Installer, not gpuready’s “Fix”.</extracomment>
        <translation>「Visual Studio Installer」で「変更」を選び、「C++ によるデスクトップ開発」をオンにしてください。</translation>
    </message>
    <message>
        <source>Do not add the compiler’s folder to Path: the compiler needs other settings too, and its folder changes with each update.</source>
        <translation>コンパイラーのフォルダーを Path に追加しないでください。ほかの設定も必要で、場所も更新のたびに変わります。</translation>
    </message>
    <message>
        <source>The compiler reads the headers in code page %1, and prints warning C4819. That is usually harmless.</source>
        <extracomment>%1 is the number of a Windows code page, such as 932.</extracomment>
        <translation>ヘッダーをコードページ %1 で読み込むため、警告 C4819 が表示されます。通常は問題ありません。</translation>
    </message>
    <message>
        <source>If your source files are in UTF-8, pass -Xcompiler=/utf-8 to nvcc.</source>
        <translation>ソースコードが UTF-8 の場合は、nvcc に -Xcompiler=/utf-8 を指定してください。</translation>
    </message>
    <message>
        <source>Add -Xcompiler=/utf-8 to nvcc’s options, and /utf-8 to the C++ compiler’s options.</source>
        <translation>nvcc のオプションに -Xcompiler=/utf-8 を、C++ コンパイラーのオプションに /utf-8 を追加してください。</translation>
    </message>
    <message>
        <source>Do not save NVIDIA’s headers in another encoding: that can damage them, and an update undoes the change.</source>
        <translation>NVIDIA のヘッダーを別の文字コードで保存し直さないでください。壊れるおそれがあり、更新すると元に戻ります。</translation>
    </message>
    <message>
        <source>nvcc would use GCC %1, but CUDA %2 accepts only up to GCC %3. Programs that are already compiled still run.</source>
        <extracomment>%1 is the GCC version, %2 the CUDA version, %3 the newest GCC that it supports.</extracomment>
        <translation>nvcc は GCC %1 を使用しますが、CUDA %2 が対応するのは GCC %3 までです。コンパイル済みのプログラムは動作します。</translation>
    </message>
    <message>
        <source>With GCC %1 or earlier also installed, run “gpuready fix” to select that GCC for nvcc.</source>
        <extracomment>%1 is the newest GCC version that this CUDA supports.</extracomment>
        <translation>GCC %1 以前のバージョンを追加でインストールしたうえで、「gpuready fix」を実行して nvcc 用に選択してください。</translation>
    </message>
    <message>
        <source>“gpuready fix” selects the older GCC for CMake. This nvcc does not read CUDAHOSTCXX, so when you run it yourself, add -ccbin &quot;$CUDAHOSTCXX&quot;.</source>
        <translation>「gpuready fix」を実行すると、CMake 用に古い GCC が選択されます。この nvcc は CUDAHOSTCXX を参照しないため、直接実行するときは -ccbin &quot;$CUDAHOSTCXX&quot; を付けてください。</translation>
    </message>
    <message>
        <source>Install a GCC version that the CUDA Toolkit supports, alongside the current version.</source>
        <translation>現在の GCC は残したまま、CUDA Toolkit が対応するバージョンの GCC をインストールしてください。</translation>
    </message>
    <message>
        <source>Specify that version’s g++ in CUDAHOSTCXX for CMake, or with -ccbin for nvcc.</source>
        <translation>そのバージョンの g++ を、CMake では CUDAHOSTCXX に、nvcc では -ccbin で指定してください。</translation>
    </message>
    <message>
        <source>CUDA’s math headers conflict with a recent glibc, whichever GCC is used. Programs that are already compiled still run.</source>
        <translation>どの GCC を使っても、CUDA の数学関数のヘッダーが新しい glibc と競合します。コンパイル済みのプログラムは動作します。</translation>
    </message>
    <message>
        <source>Use a newer CUDA if it supports your GPU: 13.0 for glibc 2.41, and the newest for 2.42. Otherwise, compile in a container with an older Linux.</source>
        <translation>GPU が対応していれば、新しい CUDA を使ってください (glibc 2.41 には 13.0、2.42 には最新版)。対応していない場合は、古い Linux のコンテナーでコンパイルしてください。</translation>
    </message>
    <message>
        <source>This CUDA does not support this version of the Visual C++ toolset</source>
        <translation>この CUDA はこのバージョンの Visual C++ のツールセットに対応していません</translation>
    </message>
    <message>
        <source>Toolset %1 and CUDA %2 do not work together, so nvcc cannot compile. Programs that are already compiled still run.</source>
        <extracomment>%1 is the version of the Visual C++ toolset, %2 the CUDA version.</extracomment>
        <translation>ツールセット %1 と CUDA %2 は組み合わせられないため、nvcc でコンパイルできません。コンパイル済みのプログラムは動作します。</translation>
    </message>
    <message>
        <source>Select a supported toolset, adding it in the Visual Studio Installer if necessary, or use another CUDA Toolkit.</source>
        <translation>対応するツールセットを選択するか (必要なら Visual Studio Installer で追加します)、別の CUDA Toolkit を使用してください。</translation>
    </message>
    <message>
        <source>This CUDA Toolkit does not support this version of the Visual Studio compiler</source>
        <translation>この CUDA Toolkit はこのバージョンの Visual Studio のコンパイラーに対応していません</translation>
    </message>
    <message>
        <source>If you must keep this CUDA Toolkit, open “Visual Studio Installer”, choose “Modify”, and add an older MSVC under “Individual components”.</source>
        <extracomment>“Modify” is a button of the Visual Studio Installer, not gpuready’s “Fix”.</extracomment>
        <translation>この CUDA Toolkit を使い続ける場合は、「Visual Studio Installer」で「変更」を選び、「個別のコンポーネント」から以前の MSVC を追加してください。</translation>
    </message>
    <message>
        <source>Select that CUDA Toolkit or MSVC version for your build.</source>
        <translation>そのバージョンの CUDA Toolkit または MSVC を、ビルド用に選択してください。</translation>
    </message>
    <message>
        <source>Visual Studio lacks CUDA’s build customizations</source>
        <translation>Visual Studio に CUDA 用のビルドのカスタマイズがありません</translation>
    </message>
    <message>
        <source>%1 has no build customizations for CUDA %2, so CMake reports “No CUDA toolset found”.</source>
        <extracomment>%1 is the name of an installed Visual Studio, %2 a CUDA version.</extracomment>
        <translation>%1 に CUDA %2 用のビルドのカスタマイズがないため、CMake で「No CUDA toolset found」と表示されます。</translation>
    </message>
    <message>
        <source>Run “gpuready fix” to copy the build customizations from the CUDA Toolkit, then clear CMake’s cache.</source>
        <translation>「gpuready fix」を実行して CUDA Toolkit からビルドのカスタマイズをコピーしてください。その後、CMake のキャッシュを削除してください。</translation>
    </message>
    <message>
        <source>Run “gpuready fix”, or run NVIDIA’s installer again with “Visual Studio Integration” selected.</source>
        <translation>「gpuready fix」を実行するか、「Visual Studio Integration」をオンにして NVIDIA のインストーラーをもう一度実行してください。</translation>
    </message>
    <message>
        <source>Trying other CUDA versions or adding variables does not help: Visual Studio needs the files in its own folder.</source>
        <translation>別のバージョンの CUDA を試したり、環境変数を追加したりしても解決しません。Visual Studio 自身のフォルダーにファイルが必要です。</translation>
    </message>
    <message>
        <source>cuDNN %1 does not support %2 (compute capability %3).</source>
        <extracomment>%1 is a cuDNN version, %2 a GPU’s name, %3 its compute capability.</extracomment>
        <translation>cuDNN %1 は %2 (Compute Capability %3) に対応していません。</translation>
    </message>
    <message>
        <source>Use a cuDNN version that supports this GPU.</source>
        <translation>この GPU に対応するバージョンの cuDNN を使用してください。</translation>
    </message>
    <message>
        <source>Deep-learning programs need this library, and it is not in %1. Renaming a file of another version does not help.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>このライブラリはディープラーニングのプログラムに必要ですが、%1 にありません。別のバージョンのファイルの名前を変えても解決しません。</translation>
    </message>
    <message>
        <source>Files from different cuDNN installations are mixed</source>
        <translation>異なる cuDNN のファイルが混在しています</translation>
    </message>
    <message>
        <source>%1 would load files from another cuDNN, which makes programs crash.</source>
        <extracomment>%1 is a cuDNN library file.</extracomment>
        <translation>%1 が別の cuDNN のファイルを読み込むため、プログラムが異常終了します。</translation>
    </message>
    <message>
        <source>Install cuDNN again, and remove any other cuDNN from the search path.</source>
        <translation>cuDNN をインストールし直し、ほかの cuDNN を検索パスから外してください。</translation>
    </message>
    <message>
        <source>If the mixed files are in one folder, install cuDNN again from the complete archive.</source>
        <translation>同じフォルダー内で混在している場合は、圧縮ファイル内のすべてのファイルを使って cuDNN をインストールし直してください。</translation>
    </message>
    <message>
        <source>Replacing the file that the error mentions is not enough: all cuDNN files must be the same version.</source>
        <translation>エラーに出たファイルを入れ替えるだけでは解決しません。cuDNN のすべてのファイルを同じバージョンにそろえる必要があります。</translation>
    </message>
    <message>
        <source>Add that exact folder to the library search path, then open a new terminal.</source>
        <translation>そのフォルダー自体をライブラリの検索パスに追加してから、新しいターミナルを開いてください。</translation>
    </message>
    <message>
        <source>Do not copy cuDNN into system or program folders: forgotten copies conflict with later versions.</source>
        <translation>cuDNN をシステムやプログラムのフォルダーにコピーしないでください。残ったコピーが後のバージョンと競合します。</translation>
    </message>
    <message>
        <source>The cuDNN in %1 is incomplete. Deep-learning programs will fail as soon as they use cuDNN.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 の cuDNN は不完全です。ディープラーニングのプログラムは、cuDNN を使用した時点でエラーになります。</translation>
    </message>
    <message>
        <source>Install cuDNN again from the complete archive.</source>
        <translation>圧縮ファイル内のすべてのファイルを使って cuDNN をインストールし直してください。</translation>
    </message>
    <message>
        <source>Builds fail, or deep-learning programs fail as soon as they use cuDNN.</source>
        <translation>ビルドが失敗するか、ディープラーニングのプログラムが cuDNN を使用した時点でエラーになります。</translation>
    </message>
    <message>
        <source>Adding files one by one as errors mention them is not enough: cuDNN 8 and later need the whole set.</source>
        <translation>エラーに出たファイルを 1 つずつ追加するだけでは解決しません。cuDNN 8 以降は一式すべてが必要です。</translation>
    </message>
    <message>
        <source>In %1, some symbolic links are missing, or were replaced by copies. A copy stays at the old version after an upgrade, and a library cannot be loaded through a missing link.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 で、一部のシンボリックリンクが存在しないか、ファイルのコピーに置き換わっています。コピーは更新後も古いバージョンのまま残り、リンクがないとライブラリを読み込めません。</translation>
    </message>
    <message>
        <source>Create the links again. Copy cuDNN with “cp -P”, which keeps them.</source>
        <translation>リンクを作り直してください。cuDNN をコピーするときは、リンクを保つ「cp -P」を使ってください。</translation>
    </message>
    <message>
        <source>ldconfig warns, and programs may load an outdated cuDNN, or fail to load it.</source>
        <translation>ldconfig が警告を出し、プログラムが古い cuDNN を読み込むか、cuDNN をまったく読み込めないことがあります。</translation>
    </message>
    <message>
        <source>Do not copy the file in place of a missing link: the copy stays at the old version after an update.</source>
        <translation>リンクの代わりにファイルをコピーしないでください。コピーは更新後も古いバージョンのまま残ります。</translation>
    </message>
    <message>
        <source>The permissions of %1, or of files in it, block access. Programs then report that the files do not exist.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 またはその中のファイルのアクセス許可により、アクセスできません。プログラムでは、ファイルが存在しないというエラーが表示されます。</translation>
    </message>
    <message>
        <source>Make the folder and its files readable by everyone, but not writable.</source>
        <translation>フォルダーとその中のファイルを全員が読み取れるようにしてください。書き込みは許可しないでください。</translation>
    </message>
    <message>
        <source>With Users selected, “Read &amp; execute” is selected in the “Allow” column.</source>
        <translation>Users を選択すると、「読み取りと実行」の「許可」列にチェックが付いています。</translation>
    </message>
    <message>
        <source>Your account has no permission to read cuDNN’s files</source>
        <translation>このアカウントには cuDNN のファイルを読む権限がありません</translation>
    </message>
    <message>
        <source>Remove the other cuDNN from the search path.</source>
        <translation>もう一方の cuDNN を検索パスから外してください。</translation>
    </message>
    <message>
        <source>Run “Check this PC” to see which cuDNN is loaded first.</source>
        <translation>「この PC をチェック」を実行し、どの cuDNN が最初に読み込まれるか確認してください。</translation>
    </message>
    <message>
        <source>Under “Library load order”, the folder of the cuDNN that is used is marked “Will be loaded”.</source>
        <translation>「ライブラリの読み込み順序」で、使用される cuDNN のフォルダーに「読み込み対象」と表示されます。</translation>
    </message>
    <message>
        <source>If a compatible cuDNN is installed, give it priority with “gpuready fix”; otherwise, install one with “Set up this PC”.</source>
        <translation>対応している cuDNN がインストール済みなら「gpuready fix」で優先されるようにし、なければ「この PC をセットアップ」でインストールしてください。</translation>
    </message>
    <message>
        <source>When you check again, “Will be loaded” appears beside the version that the program needs.</source>
        <translation>再チェックすると、プログラムに必要なバージョンの横に「読み込み対象」と表示されます。</translation>
    </message>
    <message>
        <source>Replacing the header, or a cuDNN that is not loaded, is not enough: programs would still load the old version.</source>
        <translation>ヘッダーや、読み込まれていない cuDNN を入れ替えるだけでは解決しません。古いバージョンが引き続き読み込まれます。</translation>
    </message>
    <message>
        <source>This is cuDNN %1 for CUDA %2, but the CUDA Toolkit is version %3.</source>
        <extracomment>%1 is a cuDNN version, %2 the CUDA it is built for, %3 the CUDA Toolkit’s version.</extracomment>
        <translation>この cuDNN %1 は CUDA %2 用ですが、CUDA Toolkit のバージョンは %3 です。</translation>
    </message>
    <message>
        <source>cuDNN needs a cuBLAS version that is not installed, so the program stops.</source>
        <translation>cuDNN に必要なバージョンの cuBLAS がインストールされていないため、プログラムが停止します。</translation>
    </message>
    <message>
        <source>NVIDIA does not include that file, and it is not on Path. Deep-learning programs will fail as soon as they use cuDNN.</source>
        <translation>このファイルは NVIDIA の配布物に含まれておらず、Path にもありません。ディープラーニングのプログラムは、cuDNN を使用した時点でエラーになります。</translation>
    </message>
    <message>
        <source>Use cuDNN 8.9.5 or later, or put a 64-bit zlibwapi.dll from a source you trust in the same folder as cuDNN.</source>
        <translation>cuDNN 8.9.5 以降を使用するか、信頼できる入手元の 64 ビット版 zlibwapi.dll を cuDNN と同じフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>Deep-learning programs fail as soon as they use cuDNN.</source>
        <translation>ディープラーニングのプログラムは、cuDNN を使用した時点でエラーになります。</translation>
    </message>
    <message>
        <source>The container has none of the GPU’s device files. The driver belongs on the host, not in the image.</source>
        <translation>コンテナーに GPU のデバイスファイルがありません。ドライバーはイメージではなくホストに必要です。</translation>
    </message>
    <message>
        <source>The GPU’s device files exist, but the host no longer lets the container open them. This happens when systemd is reloaded.</source>
        <translation>GPU のデバイスファイルはありますが、ホストがアクセスを許可しなくなりました。systemd の再読み込みで起こります。</translation>
    </message>
    <message>
        <source>After hours or days, programs in the container fail or fall back to the CPU.</source>
        <translation>数時間から数日後に、コンテナー内のプログラムが失敗するか、CPU での実行に切り替わります。</translation>
    </message>
    <message>
        <source>To keep this from happening again, give the container the GPU through CDI, with “--device nvidia.com/gpu=all”.</source>
        <translation>再発を防ぐには、「--device nvidia.com/gpu=all」を付けて CDI 経由でコンテナーに GPU を割り当ててください。</translation>
    </message>
    <message>
        <source>The GPU is still listed in the container after “sudo systemctl daemon-reload” on the host.</source>
        <translation>ホストで「sudo systemctl daemon-reload」を実行した後も、コンテナー内で GPU が表示されます。</translation>
    </message>
    <message>
        <source>Your account has no permission to use the NVIDIA GPU</source>
        <translation>このアカウントには NVIDIA の GPU を使う権限がありません</translation>
    </message>
    <message>
        <source>The driver’s components have different versions</source>
        <translation>ドライバーのコンポーネントのバージョンが一致しません</translation>
    </message>
    <message>
        <source>Keep only one driver from one source, rebuild the boot image, and restart the PC.</source>
        <translation>入手元を統一してドライバーを 1 つだけ残し、ブートイメージを再作成してから、PC を再起動してください。</translation>
    </message>
    <message>
        <source>The driver is version %1, but a library from driver version %2 is found first.</source>
        <extracomment>%1 and %2 are driver versions.</extracomment>
        <translation>ドライバーのバージョンは %1 ですが、バージョン %2 のドライバーのライブラリが先に見つかります。</translation>
    </message>
    <message>
        <source>Remove that library’s folder from the library search path.</source>
        <translation>そのライブラリのフォルダーをライブラリの検索パスから外してください。</translation>
    </message>
    <message>
        <source>The driver returned an error, crashed or did not respond, so no CUDA program can run.</source>
        <translation>ドライバーがエラーを返したか、異常終了したか、応答がないため、CUDA のプログラムを実行できません。</translation>
    </message>
    <message>
        <source>Enable the GPU in Device Manager, under “Display adapters”.</source>
        <translation>デバイス マネージャーの「ディスプレイ アダプター」で GPU を有効にしてください。</translation>
    </message>
    <message>
        <source>Windows has stopped %1 (Code %2).</source>
        <extracomment>%1 is a GPU’s name, %2 the error code that Device Manager shows, such as 43.</extracomment>
        <translation>Windows により %1 が停止されました (コード %2)。</translation>
    </message>
    <message>
        <source>The driver supports CUDA up to %1, but CUDA %2 is needed.</source>
        <extracomment>%1 is the newest CUDA version that the driver supports, %2 the version needed.</extracomment>
        <translation>ドライバーが対応しているのは CUDA %1 までですが、CUDA %2 が必要です。</translation>
    </message>
    <message>
        <source>Driver %1 is needed, but the last driver branch for this GPU is %2. Use a build for an older CUDA.</source>
        <extracomment>%1 is a driver version, %2 a driver branch, such as 470.</extracomment>
        <translation>ドライバー %1 が必要ですが、この GPU 用のドライバーは %2 系列が最後です。より古い CUDA 向けのビルドを使用してください。</translation>
    </message>
    <message>
        <source>Reinstalling the CUDA Toolkit does not help: the limit comes from the driver.</source>
        <translation>ドライバーによる制限のため、CUDA Toolkit を再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>GPUs that are connected by NVSwitch start only when Fabric Manager is running and has the same version as the driver.</source>
        <translation>NVSwitch で接続された GPU は、ドライバーと同じバージョンの Fabric Manager が実行されていないと起動しません。</translation>
    </message>
    <message>
        <source>Install and start Fabric Manager on the host. On a rented machine, contact the provider.</source>
        <translation>ホストに Fabric Manager をインストールして起動してください。レンタルのマシンでは、提供元に連絡してください。</translation>
    </message>
    <message>
        <source>On the host, install the Fabric Manager package whose version exactly matches the driver version.</source>
        <translation>ホストに、ドライバーと完全に同じバージョンの Fabric Manager パッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>The wrong type of kernel module is installed</source>
        <translation>カーネルモジュールの種類が GPU に合っていません</translation>
    </message>
    <message>
        <source>This module does not support %1. The RTX 50 series and later need the open module, and GPUs older than Turing need the proprietary module.</source>
        <extracomment>%1 is a GPU’s name.</extracomment>
        <translation>このモジュールは %1 に対応していません。RTX 50 シリーズ以降にはオープン版、Turing より前の GPU にはプロプライエタリ版が必要です。</translation>
    </message>
    <message>
        <source>Install the other type of module, and restart the PC.</source>
        <translation>もう一方の種類のモジュールをインストールし、PC を再起動してください。</translation>
    </message>
    <message>
        <source>Trying other versions of the same type does not help: they fail in the same way.</source>
        <translation>同じ種類のままバージョンを変えても解決しません。同じように失敗します。</translation>
    </message>
    <message>
        <source>The driver is not built for this Linux kernel</source>
        <translation>ドライバーがこの Linux カーネル用にビルドされていません</translation>
    </message>
    <message>
        <source>Linux kernel %1 has no NVIDIA module. This usually follows a kernel update.</source>
        <extracomment>%1 is the version of the Linux kernel.</extracomment>
        <translation>Linux カーネル %1 には NVIDIA のモジュールがありません。カーネルの更新後によく起こります。</translation>
    </message>
    <message>
        <source>Install the module for this kernel, or build it with the kernel’s headers, and restart the PC. Until then, you can start the PC with the previous kernel.</source>
        <translation>このカーネル用のモジュールをインストールするか、カーネルヘッダーを使ってビルドし、PC を再起動してください。それまでは以前のカーネルで起動することもできます。</translation>
    </message>
    <message>
        <source>The driver is not built for the running Linux kernel</source>
        <translation>実行中の Linux カーネル用のドライバーがビルドされていません</translation>
    </message>
    <message>
        <source>NVIDIA’s module is installed. Blacklist the other module, rebuild the boot image, and restart the PC.</source>
        <translation>NVIDIA のモジュールはインストール済みです。もう一方のモジュールをブラックリストに登録し、ブートイメージを再作成して、PC を再起動してください。</translation>
    </message>
    <message>
        <source>The nouveau or nova driver is using the GPU</source>
        <translation>nouveau または nova ドライバーが GPU を使用しています</translation>
    </message>
    <message>
        <source>Do not blacklist nouveau or nova before NVIDIA’s driver is installed: the PC may start with no display.</source>
        <translation>NVIDIA のドライバーをインストールする前に、nouveau や nova をブラックリストに登録しないでください。起動時に画面が映らなくなるおそれがあります。</translation>
    </message>
    <message>
        <source>This command is in %1. CUDA programs do not need it.</source>
        <extracomment>%1 is a folder. The command is nvidia-smi.</extracomment>
        <translation>このコマンドは %1 にあります。CUDA のプログラムには必要ありません。</translation>
    </message>
    <message>
        <source>Install the utilities package for your NVIDIA driver.</source>
        <translation>お使いの NVIDIA ドライバーのユーティリティパッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>Only that command fails; CUDA programs may still work normally.</source>
        <translation>失敗するのはこのコマンドだけで、CUDA のプログラムは正常に動作する場合があります。</translation>
    </message>
    <message>
        <source>Do not conclude that there is no GPU: with some drivers, this command is in another folder.</source>
        <translation>GPU がないと判断しないでください。ドライバーによっては、このコマンドが別のフォルダーにあります。</translation>
    </message>
    <message>
        <source>The driver has to compile that code for this GPU. The code is from CUDA %1, but the driver supports only up to CUDA %2.</source>
        <extracomment>%1 is the CUDA version of the code, %2 the newest that the driver supports.</extracomment>
        <translation>このコードは、ドライバーがこの GPU 用にコンパイルする必要があります。コードは CUDA %1 で作られていますが、ドライバーが対応しているのは CUDA %2 までです。</translation>
    </message>
    <message>
        <source>The compiler is from CUDA %1, but the driver supports only up to CUDA %2. Code that is already compiled runs, but GPU code that is compiled at run time can fail.</source>
        <extracomment>%1 is the compiler’s CUDA version, %2 the newest that the driver supports.</extracomment>
        <translation>CUDA %1 のコンパイラーですが、ドライバーが対応するのは CUDA %2 までです。コンパイル済みのコードは動作しますが、実行時にコンパイルされる GPU コードは失敗することがあります。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver, or select CUDA Toolkit %1 or earlier.</source>
        <extracomment>%1 is the newest CUDA version that the driver supports.</extracomment>
        <translation>NVIDIA ドライバーを更新するか、CUDA Toolkit %1 以前を選択してください。</translation>
    </message>
    <message>
        <source>If the driver cannot be updated, select a CUDA Toolkit no newer than the CUDA version that “nvidia-smi” shows.</source>
        <translation>ドライバーを更新できない場合は、「nvidia-smi」に表示される CUDA のバージョン以下の CUDA Toolkit を選択してください。</translation>
    </message>
    <message>
        <source>In a new terminal, “nvcc --version” shows that version or an earlier one.</source>
        <translation>新しいターミナルで「nvcc --version」を実行すると、そのバージョンか、それより前のバージョンが表示されます。</translation>
    </message>
    <message>
        <source>Do not update the CUDA Toolkit: that widens the version gap with the driver.</source>
        <translation>ドライバーとのバージョンの差がさらに広がるため、CUDA Toolkit は更新しないでください。</translation>
    </message>
    <message>
        <source>This build needs an AMD GPU with ROCm’s driver, and none was found.</source>
        <translation>このビルドには AMD の GPU と ROCm のドライバーが必要ですが、見つかりませんでした。</translation>
    </message>
    <message>
        <source>If the PC has an AMD GPU, install ROCm’s driver and restart the PC. For WSL, install AMD’s driver on Windows.</source>
        <translation>PC の GPU が AMD 製の場合は、ROCm のドライバーをインストールして PC を再起動してください。WSL では、Windows 側に AMD のドライバーをインストールしてください。</translation>
    </message>
    <message>
        <source>Installing a CUDA build does not help with an AMD GPU: CUDA builds cannot use AMD GPUs.</source>
        <translation>AMD の GPU では、CUDA 版をインストールしても解決しません。CUDA 版は AMD の GPU を使用できません。</translation>
    </message>
    <message>
        <source>Do not start by switching Secure Boot off: it weakens the PC’s security, and an encrypted disk may then ask for its recovery key.</source>
        <translation>最初からセキュアブートを無効にするのは避けてください。PC の安全性が下がり、暗号化されたディスクで回復キーを求められることがあります。</translation>
    </message>
    <message>
        <source>nvidia-smi looks normal, but CUDA stops with error 999. This often happens after the PC wakes from sleep.</source>
        <translation>nvidia-smi の表示は正常ですが、CUDA はエラー 999 で停止します。スリープからの復帰後によく起こります。</translation>
    </message>
    <message>
        <source>Changing CUDA_VISIBLE_DEVICES does not help: the error mentions it, but it is not the cause.</source>
        <translation>CUDA_VISIBLE_DEVICES を変更しても解決しません。エラーに名前が出ますが、原因ではありません。</translation>
    </message>
    <message>
        <source>On Windows, install Windows updates and the newest GPU driver, then run “wsl --update” and “wsl --shutdown”.</source>
        <translation>Windows 側で更新プログラムと最新の GPU ドライバーをインストールし、「wsl --update」と「wsl --shutdown」を実行してください。</translation>
    </message>
    <message>
        <source>Linux programs in WSL cannot use the GPU.</source>
        <translation>WSL 内の Linux プログラムは GPU を使用できません。</translation>
    </message>
    <message>
        <source>Do not install a Linux driver in WSL: it takes priority over the driver that Windows provides.</source>
        <translation>WSL に Linux 用ドライバーをインストールしないでください。Windows が提供するドライバーより優先されてしまいます。</translation>
    </message>
    <message>
        <source>Windows provides this file in %1, but the loader does not look for it there.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>このファイルは Windows によって %1 に用意されていますが、ローダーの検索対象になっていません。</translation>
    </message>
    <message>
        <source>Add that folder to LD_LIBRARY_PATH. Do not install a Linux driver.</source>
        <translation>そのフォルダーを LD_LIBRARY_PATH に追加してください。Linux 用のドライバーはインストールしないでください。</translation>
    </message>
    <message>
        <source>The GPU is listed, but deep-learning programs fail as soon as they use cuDNN.</source>
        <translation>GPU は認識されますが、ディープラーニングのプログラムは cuDNN を使用した時点でエラーになります。</translation>
    </message>
    <message>
        <source>Inside WSL, add /usr/lib/wsl/lib to LD_LIBRARY_PATH. “gpuready fix” can do this automatically.</source>
        <translation>WSL 内で /usr/lib/wsl/lib を LD_LIBRARY_PATH に追加してください。「gpuready fix」で自動的に修正できます。</translation>
    </message>
    <message>
        <source>%1 is loaded instead of the library that Windows provides, and cannot access the GPU.</source>
        <extracomment>%1 is the path of a library file.</extracomment>
        <translation>Windows が用意するライブラリの代わりに %1 が読み込まれるため、GPU にアクセスできません。</translation>
    </message>
    <message>
        <source>Remove the Linux driver, and keep only the CUDA Toolkit. The driver belongs on the Windows side.</source>
        <translation>Linux 用のドライバーを削除し、CUDA Toolkit だけを残してください。ドライバーは Windows 側にインストールします。</translation>
    </message>
    <message>
        <source>Inside WSL, remove the NVIDIA driver packages, and keep the cuda-toolkit packages.</source>
        <extracomment>cuda-toolkit is the name of a package: do not translate it.</extracomment>
        <translation>WSL 内で NVIDIA ドライバーのパッケージを削除し、cuda-toolkit のパッケージは残してください。</translation>
    </message>
    <message>
        <source>Do not install the “cuda” or “cuda-drivers” package: it installs the driver again.</source>
        <translation>「cuda」や「cuda-drivers」パッケージはインストールしないでください。ドライバーが再びインストールされます。</translation>
    </message>
    <message>
        <source>An earlier version of gpuready added CUDA to every program’s library path</source>
        <translation>以前のバージョンの gpuready が、すべてのプログラムのライブラリパスに CUDA を追加しました</translation>
    </message>
    <message>
        <source>LD_LIBRARY_PATH contains %1. The libraries there take priority over those included with PyTorch, JAX and other frameworks, which can then fail.</source>
        <extracomment>%1 is one or more folders.</extracomment>
        <translation>LD_LIBRARY_PATH に %1 が含まれています。そこにあるライブラリが PyTorch や JAX などに同梱のライブラリより優先されるため、フレームワークが動作しなくなることがあります。</translation>
    </message>
    <message>
        <source>The fix removes CUDA from LD_LIBRARY_PATH, and makes its libraries available only to the programs that use them.</source>
        <translation>修正すると、LD_LIBRARY_PATH から CUDA が削除され、そのライブラリは必要とするプログラムでのみ使用されるようになります。</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES does not include any GPU in this PC.</source>
        <translation>CUDA_VISIBLE_DEVICES に、この PC の GPU が 1 つも指定されていません。</translation>
    </message>
    <message>
        <source>On a shared server, ask first whether the variable is set on purpose.</source>
        <translation>共有サーバーでは、この環境変数が意図的に設定されているかどうかを先に問い合わせてください。</translation>
    </message>
    <message>
        <source>Nothing changes on the screen; if the variable is set on purpose, the steps end here.</source>
        <translation>画面に変化はありません。意図的な設定であれば、手順はここで終わりです。</translation>
    </message>
    <message>
        <source>Search your script for CUDA_VISIBLE_DEVICES, since scripts often set it.</source>
        <translation>スクリプト内で設定されていることも多いため、スクリプトで CUDA_VISIBLE_DEVICES を検索してください。</translation>
    </message>
    <message>
        <source>%1 does not point to a CUDA Toolkit</source>
        <extracomment>A problem’s title. %1 is an environment variable, such as CUDA_PATH.</extracomment>
        <translation>%1 が CUDA Toolkit を指していません</translation>
    </message>
    <message>
        <source>Correct the variable where it is set, or run “gpuready fix”.</source>
        <translation>環境変数を設定している箇所を修正するか、「gpuready fix」を実行してください。</translation>
    </message>
    <message>
        <source>This variable is not set. Visual Studio’s CUDA projects use it to find the CUDA Toolkit.</source>
        <translation>この環境変数が設定されていません。Visual Studio の CUDA プロジェクトは、この変数を使って CUDA Toolkit を探します。</translation>
    </message>
    <message>
        <source>Set the variable to the CUDA Toolkit’s folder, or run “gpuready fix”.</source>
        <translation>この環境変数に CUDA Toolkit のフォルダーを設定するか、「gpuready fix」を実行してください。</translation>
    </message>
    <message>
        <source>The line that should set this variable has a space before or after the equals sign.</source>
        <translation>この環境変数を設定する行で、等号の前後に空白があります。</translation>
    </message>
    <message>
        <source>%1 has a misspelled entry</source>
        <extracomment>A problem’s title. %1 is an environment variable: PATH or LD_LIBRARY_PATH.</extracomment>
        <translation>%1 に入力ミスのある項目があります</translation>
    </message>
    <message>
        <source>A stray space, quote or backslash keeps the CUDA Toolkit’s folder from being searched.</source>
        <translation>余分な空白、引用符、または円記号 (\) があるため、CUDA Toolkit のフォルダーが検索されません。</translation>
    </message>
    <message>
        <source>CUDA_PATH or CUDA_HOME is set incorrectly</source>
        <translation>CUDA_PATH または CUDA_HOME の設定に誤りがあります</translation>
    </message>
    <message>
        <source>Set the variable to one folder only: the CUDA Toolkit’s top folder, which contains bin.</source>
        <translation>環境変数には、bin が入っている CUDA Toolkit の最上位フォルダーを 1 つだけ指定してください。</translation>
    </message>
    <message>
        <source>Do not append to this variable as you would to a search path: it is not a list.</source>
        <translation>検索パスのように値を追加しないでください。この環境変数は一覧ではありません。</translation>
    </message>
    <message>
        <source>Compiling GPU code can fail because %1 contains characters other than English letters and digits.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 に半角英数字以外の文字が含まれているため、GPU コードのコンパイルに失敗することがあります。</translation>
    </message>
    <message>
        <source>Install it again in a folder whose path has only English letters and digits.</source>
        <translation>パスが半角英数字だけのフォルダーにインストールし直してください。</translation>
    </message>
    <message>
        <source>You will see the result when you check again in the last step.</source>
        <translation>結果は、最後の手順のチェックで確認できます。</translation>
    </message>
    <message>
        <source>Set TEMP and TMP to a private folder whose path has only English letters and digits.</source>
        <translation>TEMP と TMP に、パスが半角英数字だけの自分専用のフォルダーを設定してください。</translation>
    </message>
    <message>
        <source>TEMP or TMP is not set to a writable folder, so nvcc stops without a message.</source>
        <translation>TEMP または TMP が書き込み可能なフォルダーを指していないため、nvcc は何も表示せずに終了します。</translation>
    </message>
    <message>
        <source>Create a private folder whose whole path has only English letters and digits.</source>
        <translation>パス全体が半角英数字だけの、自分専用のフォルダーを作成してください。</translation>
    </message>
    <message>
        <source>Set TEMP, TMP and your program’s cache folder to that folder.</source>
        <translation>TEMP、TMP、プログラムのキャッシュフォルダーに、そのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Also keep your project and its Python environment in a folder whose path has only English letters and digits.</source>
        <translation>プロジェクトと Python 環境も、パスが半角英数字だけのフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>Windows is low on virtual memory</source>
        <translation>Windows の仮想メモリが不足しています</translation>
    </message>
    <message>
        <source>The Windows paging file is too small</source>
        <translation>Windows のページング ファイルが小さすぎます</translation>
    </message>
    <message>
        <source>CUDA’s libraries fail to load, especially with several worker processes.</source>
        <translation>特にワーカープロセスが複数あるとき、CUDA のライブラリを読み込めません。</translation>
    </message>
    <message>
        <source>Search the Start menu for “View advanced system settings”. Under “Performance”, choose “Settings”, then “Advanced”, then “Change”.</source>
        <translation>スタート メニューで「システムの詳細設定の表示」を検索し、「パフォーマンス」の「設定」、「詳細設定」、「変更」の順に選択してください。</translation>
    </message>
    <message>
        <source>Select “Automatically manage paging file size for all drives”, and keep plenty of disk space free.</source>
        <translation>「すべてのドライブのページング ファイルのサイズを自動的に管理する」をオンにし、ディスクの空き容量を十分に確保してください。</translation>
    </message>
    <message>
        <source>The list of drives turns gray, and after “OK” Windows may ask for a restart.</source>
        <translation>ドライブの一覧が灰色になります。「OK」を選ぶと、再起動を求められることがあります。</translation>
    </message>
    <message>
        <source>Path is %1 characters long. Above 8,191, Command Prompt stops finding programs.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Path の長さは %1 文字です。8,191 文字を超えると、コマンド プロンプトでプログラムが見つからなくなります。</translation>
    </message>
    <message>
        <source>Remove duplicate and unused entries from Path.</source>
        <translation>重複している項目や使っていない項目を Path から削除してください。</translation>
    </message>
    <message>
        <source>The compiler cannot prepare its environment, so builds fail.</source>
        <translation>コンパイラーが環境を準備できず、ビルドが失敗します。</translation>
    </message>
    <message>
        <source>Remove duplicate entries from Path. “gpuready fix” can do this automatically.</source>
        <translation>Path から重複した項目を削除してください。「gpuready fix」で自動的に修正できます。</translation>
    </message>
    <message>
        <source>If Path is still too long, remove the entries of programs that you no longer have.</source>
        <translation>まだ長すぎる場合は、すでにアンインストールしたプログラムの項目を削除してください。</translation>
    </message>
    <message>
        <source>Reinstalling Visual Studio does not help: Path stays just as long.</source>
        <translation>Visual Studio を再インストールしても解決しません。Path の長さは変わりません。</translation>
    </message>
    <message>
        <source>Path ends at exactly 1,024 characters, with “%1”. setx cuts it at that length, and the later entries are lost.</source>
        <extracomment>%1 is the last entry of Path: a folder, usually incomplete.</extracomment>
        <translation>Path の長さがちょうど 1,024 文字で、末尾は「%1」です。setx を使うとこの長さで切り捨てられ、以降の項目は失われます。</translation>
    </message>
    <message>
        <source>Restore Path from a backup, or from a Command Prompt that was already open. Do not use setx for this.</source>
        <translation>バックアップか、以前から開いているコマンド プロンプトの値を使って Path を復元してください。setx は使わないでください。</translation>
    </message>
    <message>
        <source>If a Command Prompt was already open, keep it open, and run “path” in it to see the old value.</source>
        <translation>以前から開いているコマンド プロンプトがあれば閉じずに、「path」を実行して元の値を確認してください。</translation>
    </message>
    <message>
        <source>Edit Path, and restore the lost entries from that value or a backup.</source>
        <translation>Path を編集し、失われた項目をその値かバックアップから復元してください。</translation>
    </message>
    <message>
        <source>Remove that folder from LD_LIBRARY_PATH and from the loader’s configuration.</source>
        <translation>このフォルダーを LD_LIBRARY_PATH とローダーの設定から外してください。</translation>
    </message>
    <message>
        <source>Remove the CUDA Toolkit’s stubs folder from the library path. “gpuready fix” can do this automatically.</source>
        <translation>CUDA Toolkit の stubs フォルダーをライブラリパスから外してください。「gpuready fix」で自動的に修正できます。</translation>
    </message>
    <message>
        <source>Do not link the stub as libcuda.so.1: it is only for building programs, and cannot run them.</source>
        <translation>スタブを libcuda.so.1 としてリンクしないでください。ビルド専用で、プログラムの実行には使えません。</translation>
    </message>
    <message>
        <source>Other libraries are loaded instead of those in the Python environment</source>
        <translation>Python 環境内のライブラリではなく、別のライブラリが読み込まれます</translation>
    </message>
    <message>
        <source>LD_LIBRARY_PATH gives %1 priority over the NVIDIA packages in %2, which the framework was built for.</source>
        <extracomment>%1 is one or more folders, %2 the folder of a Python environment.</extracomment>
        <translation>LD_LIBRARY_PATH により、フレームワークが前提とする %2 の NVIDIA パッケージよりも %1 が優先されます。</translation>
    </message>
    <message>
        <source>Remove those folders from LD_LIBRARY_PATH for that environment.</source>
        <translation>その環境では、これらのフォルダーを LD_LIBRARY_PATH から外してください。</translation>
    </message>
    <message>
        <source>A system library takes priority over the framework’s library</source>
        <translation>システムのライブラリがフレームワーク付属のライブラリより優先されています</translation>
    </message>
    <message>
        <source>Remove the system’s CUDA folders from the library path for that Python environment. “gpuready fix” can do this automatically.</source>
        <translation>その Python 環境のライブラリパスから、システムの CUDA フォルダーを外してください。「gpuready fix」で自動的に修正できます。</translation>
    </message>
    <message>
        <source>Downgrading the framework or adding more folders does not help: the framework already has the libraries that it needs.</source>
        <translation>フレームワークをダウングレードしたり、フォルダーを追加したりしても解決しません。必要なライブラリはすでに付属しています。</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder inside your home folder.</source>
        <translation>TMPDIR にホームフォルダー内のフォルダーを設定してください。</translation>
    </message>
    <message>
        <source>The test’s result shows what went wrong.</source>
        <translation>原因は、そのテストの結果に表示されています。</translation>
    </message>
    <message>
        <source>%1 is not on the search path</source>
        <extracomment>%1 is a file name: nvcc or a library.</extracomment>
        <translation>%1 が検索パスにありません</translation>
    </message>
    <message>
        <source>If no CUDA Toolkit is installed, install one with “Set up this PC”.</source>
        <translation>CUDA Toolkit がインストールされていない場合は、「この PC をセットアップ」でインストールしてください。</translation>
    </message>
    <message>
        <source>Do not add a second CUDA Toolkit, even if the terminal suggests it: it is often older, and takes priority over the first.</source>
        <translation>ターミナルに案内が表示されても、2 つ目の CUDA Toolkit は追加しないでください。多くは古いバージョンで、既存の CUDA Toolkit より優先されてしまいます。</translation>
    </message>
    <message>
        <source>Finish the change or undo it, on the Home page or with “gpuready recover”.</source>
        <translation>ホーム画面または「gpuready recover」で、変更を続行するか元に戻してください。</translation>
    </message>
    <message>
        <source>Run “Set up this PC” or “gpuready install” with the CUDA Toolkit that you want.</source>
        <translation>使用したい CUDA Toolkit を指定して、「この PC をセットアップ」または「gpuready install」を実行してください。</translation>
    </message>
    <message>
        <source>The download is not an archive</source>
        <translation>ダウンロードしたファイルが圧縮ファイルではありません</translation>
    </message>
    <message>
        <source>Nothing can be installed from it. It is usually a saved sign-in or error page.</source>
        <translation>多くの場合はサインイン画面やエラー画面が保存されたもので、インストールには使えません。</translation>
    </message>
    <message>
        <source>Let “Set up this PC” download the archive, or sign in to NVIDIA’s site in a browser and download it there.</source>
        <translation>「この PC をセットアップ」で圧縮ファイルをダウンロードするか、ブラウザーで NVIDIA のサイトにサインインしてダウンロードしてください。</translation>
    </message>
    <message>
        <source>Renaming the file or skipping the checksum does not help: the contents are still wrong.</source>
        <translation>ファイル名を変更したり、チェックサムの確認を省略したりしても解決しません。中身は誤ったままです。</translation>
    </message>
    <message>
        <source>A cuDNN download has the wrong file extension</source>
        <translation>ダウンロードした cuDNN の拡張子が内容と合っていません</translation>
    </message>
    <message>
        <source>Other programs refuse to open it, though its contents are intact.</source>
        <translation>中身は正常ですが、ほかのプログラムでは開けません。</translation>
    </message>
    <message>
        <source>Give the file as it is to “Set up this PC” or “gpuready install --cudnn”. Both detect its type from its contents.</source>
        <translation>ファイルをそのまま「この PC をセットアップ」か「gpuready install --cudnn」に指定してください。形式は中身から判別されます。</translation>
    </message>
    <message>
        <source>Do not download it from an unofficial mirror: your file is fine, and the mirror’s file may not be safe.</source>
        <translation>非公式のミラーから入手しないでください。お手元のファイルは正常ですが、ミラーのファイルは安全とは限りません。</translation>
    </message>
    <message>
        <source>The file that is found first is for %1, and does not work with 64-bit programs and libraries on this PC.</source>
        <extracomment>%1 is a kind of processor, such as x86.</extracomment>
        <translation>最初に見つかるファイルは %1 用で、この PC の 64 ビットのプログラムやライブラリと一緒には動作しません。</translation>
    </message>
    <message>
        <source>Install the 64-bit version, and put it first on the search path.</source>
        <translation>64 ビット版をインストールし、検索パスで先に見つかるようにしてください。</translation>
    </message>
    <message>
        <source>Run “Check this PC” to find the 32-bit file, and replace it with the 64-bit version.</source>
        <translation>「この PC をチェック」で 32 ビットのファイルを見つけ、64 ビット版に置き換えてください。</translation>
    </message>
    <message>
        <source>The file is shorter than its own header says. Downloading or copying it was interrupted.</source>
        <translation>ファイルがヘッダーに記録されたサイズより小さくなっています。ダウンロードまたはコピーが中断されたことが原因です。</translation>
    </message>
    <message>
        <source>There is no need to switch to an older version: only this file is damaged.</source>
        <translation>破損しているのはこのファイルだけなので、古いバージョンに切り替える必要はありません。</translation>
    </message>
    <message>
        <source>If there is no “Fix” button, remove the add-on, or get a build for the installed PyTorch from the add-on’s developers.</source>
        <translation>「修正」ボタンがない場合は、アドオンを削除するか、インストール済みの PyTorch 用のビルドを開発元から入手してください。</translation>
    </message>
    <message>
        <source>Installing a CUDA Toolkit does not help. Upgrading the add-on alone can install a CPU-only PyTorch.</source>
        <translation>CUDA Toolkit をインストールしても解決しません。アドオンを単独でアップグレードすると、CPU 版の PyTorch が入ることがあります。</translation>
    </message>
    <message>
        <source>The framework no longer offers CUDA, or is empty when it is imported.</source>
        <translation>フレームワークで CUDA を使用できなくなるか、インポートしても中身が空になります。</translation>
    </message>
    <message>
        <source>Check again after updating the app, since a package that needs the CPU build can reinstall that build.</source>
        <translation>CPU 版を必要とするパッケージが再び CPU 版を入れることがあるため、アプリの更新後にもう一度チェックしてください。</translation>
    </message>
    <message>
        <source>Removing only the CPU package does not help: that deletes the GPU package’s files too.</source>
        <translation>CPU 版のパッケージを削除するだけでは解決しません。GPU 版のファイルも一緒に削除されてしまいます。</translation>
    </message>
    <message>
        <source>It never uses the GPU, even if CUDA is set up correctly.</source>
        <translation>CUDA が正しくセットアップされていても、GPU は使用されません。</translation>
    </message>
    <message>
        <source>If there is no “Fix” button, uninstall the framework with its add-ons, and install their CUDA builds in one command from the framework’s own site.</source>
        <translation>「修正」ボタンがない場合は、フレームワークとアドオンをアンインストールし、フレームワークの公式サイトにあるコマンド 1 つで CUDA 版をまとめてインストールしてください。</translation>
    </message>
    <message>
        <source>Installing CUDA or cuDNN does not help: a CPU build cannot use them.</source>
        <translation>CUDA や cuDNN をインストールしても解決しません。CPU 版からは使用できません。</translation>
    </message>
    <message>
        <source>This version of the framework cannot load on this system</source>
        <translation>このバージョンのフレームワークは、このシステムでは読み込めません</translation>
    </message>
    <message>
        <source>One of its libraries asks for an executable stack, which glibc 2.41 and later do not allow.</source>
        <translation>ライブラリの 1 つが実行可能スタックを要求していますが、glibc 2.41 以降では許可されません。</translation>
    </message>
    <message>
        <source>Install a newer version of the framework.</source>
        <translation>新しいバージョンのフレームワークをインストールしてください。</translation>
    </message>
    <message>
        <source>It is not in any of the Python environments that were checked.</source>
        <translation>調べたどの Python 環境にもインストールされていません。</translation>
    </message>
    <message>
        <source>Install it with “Set up this PC”, or specify the environment where it is installed.</source>
        <translation>「この PC をセットアップ」でインストールするか、インストール済みの環境を指定してください。</translation>
    </message>
    <message>
        <source>No build is compatible with this GPU, its driver, Python %1 and the required versions below. Nothing will be changed.</source>
        <extracomment>%1 is a Python version.</extracomment>
        <translation>この GPU、ドライバー、Python %1、下記の必須バージョンのすべてに対応しているビルドがありません。何も変更しません。</translation>
    </message>
    <message>
        <source>%1 is not in the catalog dated %2</source>
        <extracomment>%1 is a framework with its version, %2 a date.</extracomment>
        <translation>%1 はカタログ (%2 時点) にありません</translation>
    </message>
    <message>
        <source>Create a new environment with a Python version in that range.</source>
        <translation>この範囲の Python で新しい環境を作成してください。</translation>
    </message>
    <message>
        <source>This version of the framework has no package for this Python</source>
        <translation>このバージョンのフレームワークには、この Python 用のパッケージがありません</translation>
    </message>
    <message>
        <source>Installation stops with “No matching distribution found”.</source>
        <translation>インストールが「No matching distribution found」で停止します。</translation>
    </message>
    <message>
        <source>In “Set up this PC”, choose the project’s folder or the framework’s version. gpuready downloads a compatible Python.</source>
        <translation>「この PC をセットアップ」で、プロジェクトのフォルダーまたはフレームワークのバージョンを選択してください。対応している Python を gpuready がダウンロードします。</translation>
    </message>
    <message>
        <source>For an app that creates its own environment, install the Python that it asks for, delete its “venv” folder, and start the app again.</source>
        <translation>独自の環境を作成するアプリでは、アプリが指定する Python をインストールし、アプリの「venv」フォルダーを削除してから起動し直してください。</translation>
    </message>
    <message>
        <source>A path is limited to 259 characters unless long paths are enabled.</source>
        <translation>長いパスを有効にしていない場合、パスは 259 文字までです。</translation>
    </message>
    <message>
        <source>Create the environment in a folder with a shorter path, or have an administrator set LongPathsEnabled.</source>
        <translation>パスの短いフォルダーに環境を作成するか、管理者に LongPathsEnabled を設定してもらってください。</translation>
    </message>
    <message>
        <source>Call os.add_dll_directory for each of those folders before the import.</source>
        <translation>インポートの前に、各フォルダーについて os.add_dll_directory を呼び出してください。</translation>
    </message>
    <message>
        <source>Adding more folders to Path does not help: Python 3.8 and later ignore Path for these DLLs.</source>
        <translation>Path にフォルダーを追加しても解決しません。Python 3.8 以降は、これらの DLL の検索に Path を使いません。</translation>
    </message>
    <message>
        <source>It blocks unsigned DLLs with error 4551, and most frameworks’ DLLs are unsigned.</source>
        <translation>署名のない DLL はエラー 4551 でブロックされます。多くのフレームワークの DLL には署名がありません。</translation>
    </message>
    <message>
        <source>Smart App Control cannot make an exception for one program. Use WSL, or turn Smart App Control off in Windows Security, under “App &amp; browser control”. To turn it on again, you may need to reinstall Windows.</source>
        <translation>特定のプログラムだけを許可することはできません。WSL を使うか、Windows セキュリティの「アプリとブラウザー コントロール」でスマート アプリ コントロールをオフにしてください。再びオンにするには、Windows の再インストールが必要になることがあります。</translation>
    </message>
    <message>
        <source>2.10 is the last version that can use the GPU, whichever CUDA is installed.</source>
        <translation>どの CUDA をインストールしても、GPU を使えるのは 2.10 までです。</translation>
    </message>
    <message>
        <source>Use TensorFlow 2.10, or a newer version inside WSL 2.</source>
        <translation>TensorFlow 2.10 を使うか、WSL 2 の中で新しいバージョンを使ってください。</translation>
    </message>
    <message>
        <source>To work without WSL, use TensorFlow 2.10 with Python 3.10, NumPy 1, CUDA 11.2 and cuDNN 8.1.</source>
        <translation>WSL を使わない場合は、TensorFlow 2.10 を Python 3.10、NumPy 1、CUDA 11.2、cuDNN 8.1 と組み合わせてください。</translation>
    </message>
    <message>
        <source>Other CUDA versions and the tensorflow-gpu package do not help: TensorFlow 2.11 and later have no GPU code for Windows.</source>
        <translation>別のバージョンの CUDA や tensorflow-gpu パッケージを試しても解決しません。TensorFlow 2.11 以降には Windows 用の GPU コードがありません。</translation>
    </message>
    <message>
        <source>Install a TensorRT that has the major version in that file name and is compatible with the program’s CUDA.</source>
        <translation>ファイル名に含まれる番号と同じメジャーバージョンで、プログラムの CUDA に対応している TensorRT をインストールしてください。</translation>
    </message>
    <message>
        <source>Copying only the file in the error message does not help. Neither does installing another major version.</source>
        <translation>エラーに表示されたファイルをコピーするだけでは解決しません。別のメジャーバージョンをインストールしても解決しません。</translation>
    </message>
    <message>
        <source>%1 needs it. Error 126 shows the name of the library that was being loaded, although that library exists.</source>
        <extracomment>%1 is the file name of the library that needs the missing DLL.</extracomment>
        <translation>%1 に必要なファイルです。エラー 126 には読み込もうとしたライブラリの名前が表示されますが、そのライブラリ自体は存在します。</translation>
    </message>
    <message>
        <source>Install Microsoft’s Visual C++ Redistributable for x64. It does not include libomp140: for that file, use another version of the framework, or install Visual Studio’s Build Tools.</source>
        <translation>Microsoft の Visual C++ 再頒布可能パッケージ (x64) をインストールしてください。libomp140 は含まれないため、このファイルがない場合はフレームワークの別のバージョンを使用するか、Visual Studio の Build Tools をインストールしてください。</translation>
    </message>
    <message>
        <source>The framework fails to load, and the error mentions a file that exists.</source>
        <translation>フレームワークを読み込めず、エラーには実在するファイルの名前が表示されます。</translation>
    </message>
    <message>
        <source>If the error mentions fbgemm.dll or libomp140, install another version of PyTorch.</source>
        <translation>エラーに fbgemm.dll や libomp140 が出る場合は、別のバージョンの PyTorch をインストールしてください。</translation>
    </message>
    <message>
        <source>The file that is loaded is %1 (version %2). %3 was built for version %4, and can crash with this older version.</source>
        <extracomment>%1 is a DLL’s path, %3 the library that needs it; %2 and %4 are runtime versions.</extracomment>
        <translation>読み込まれるのは %1 (バージョン %2) です。%3 はバージョン %4 向けにビルドされているため、この古いバージョンでは異常終了することがあります。</translation>
    </message>
    <message>
        <source>Update that file with the command below, or remove it if another program left it there.</source>
        <translation>下のコマンドでそのファイルを更新してください。ほかのプログラムが残したファイルであれば、削除してください。</translation>
    </message>
    <message>
        <source>The GPU has stopped responding</source>
        <translation>GPU が応答しなくなりました</translation>
    </message>
    <message>
        <source>It has lost its connection to the PCIe bus. The usual causes are power problems, overheating and a loose fit in the slot.</source>
        <translation>GPU が PCIe バスから切断されました。主な原因は、電源の問題、過熱、スロットへの取り付けの緩みです。</translation>
    </message>
    <message>
        <source>%1 has %2 MiB free of %3 MiB. Programs then fail with errors that make cuDNN look broken.</source>
        <extracomment>%1 is a GPU’s name; %2 is its free memory and %3 its total, as numbers.</extracomment>
        <translation>%1 の空きは %3 MiB 中 %2 MiB です。この状態では、cuDNN が壊れているかのようなエラーが発生します。</translation>
    </message>
    <message>
        <source>Programs stop, often with an error that looks like a cuDNN problem.</source>
        <translation>プログラムが停止します。cuDNN の問題に見えるエラーが出ることもよくあります。</translation>
    </message>
    <message>
        <source>Run “nvidia-smi” to see which programs use the GPU, and close those that you do not need.</source>
        <translation>「nvidia-smi」で GPU を使用しているプログラムを確認し、不要なプログラムを終了してください。</translation>
    </message>
    <message>
        <source>Install a newer build of the framework. A newer CUDA Toolkit or driver does not help.</source>
        <translation>フレームワークの新しいビルドをインストールしてください。CUDA Toolkit やドライバーを新しくしても解決しません。</translation>
    </message>
    <message>
        <source>Reinstall any compiled add-ons so that they match the new build.</source>
        <translation>コンパイル済みのアドオンがあれば、新しいビルドに合わせてインストールし直してください。</translation>
    </message>
    <message>
        <source>Updating the CUDA Toolkit or the driver does not help: the framework uses its own GPU code.</source>
        <translation>CUDA Toolkit やドライバーを更新しても解決しません。フレームワークは独自の GPU コードを使用します。</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, which this CUDA Toolkit cannot build for.</source>
        <extracomment>%1 is a GPU’s name, %2 a number such as 12.0.</extracomment>
        <translation>%1 の Compute Capability は %2 で、この CUDA Toolkit ではこの GPU 向けにビルドできません。</translation>
    </message>
    <message>
        <source>Updating the driver is not enough: the compiler is part of the CUDA Toolkit.</source>
        <translation>ドライバーを更新するだけでは解決しません。コンパイラーは CUDA Toolkit に含まれています。</translation>
    </message>
    <message>
        <source>Get an older version of this software, or its build for an older CUDA.</source>
        <translation>このソフトウェアの古いバージョンか、古い CUDA 用のビルドを入手してください。</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, which this version no longer supports.</source>
        <extracomment>%1 is a GPU’s name, %2 a number such as 6.1.</extracomment>
        <translation>%1 の Compute Capability は %2 ですが、このバージョンではサポートが終了しています。</translation>
    </message>
    <message>
        <source>Use an older version. “Set up this PC” finds the last version that supports this GPU.</source>
        <translation>以前のバージョンを使用してください。「この PC をセットアップ」で、この GPU に対応する最後のバージョンを調べられます。</translation>
    </message>
    <message>
        <source>Programs fail on the GPU, or use the CPU without saying so.</source>
        <translation>プログラムが GPU 上で失敗するか、通知なく CPU で動作します。</translation>
    </message>
    <message>
        <source>Install the last version that supports the GPU; for the GTX 900 and 10 series, choose a build for CUDA 12.6 or older.</source>
        <translation>この GPU に対応する最後のバージョンをインストールしてください。GTX 900 および 10 シリーズでは、CUDA 12.6 以前向けのビルドを選択してください。</translation>
    </message>
    <message>
        <source>Avoid upgrading everything at once: newer versions support fewer old GPUs.</source>
        <translation>一括アップグレードは避けてください。新しいバージョンほど、対応する古い GPU は少なくなります。</translation>
    </message>
    <message>
        <source>The PC’s GPUs are listed; an NVIDIA GPU with no driver may appear as “Microsoft Basic Display Adapter”.</source>
        <translation>PC の GPU が一覧表示されます。ドライバーのない NVIDIA の GPU は、「Microsoft 基本ディスプレイ アダプター」と表示されることがあります。</translation>
    </message>
    <message>
        <source>If there is no NVIDIA GPU, use your program’s OpenCL or CPU mode.</source>
        <translation>NVIDIA の GPU がない場合は、プログラムの OpenCL モードか CPU モードを使用してください。</translation>
    </message>
    <message>
        <source>Installing CUDA or copying a driver file does not help: software cannot replace the GPU.</source>
        <translation>CUDA をインストールしたり、ドライバーのファイルをコピーしたりしても解決しません。ソフトウェアは GPU の代わりになりません。</translation>
    </message>
    <message>
        <source>The program stops when it loads its model, or gives meaningless results.</source>
        <translation>モデルの読み込み時にプログラムが停止するか、意味のない結果になります。</translation>
    </message>
    <message>
        <source>Check the program with gpuready first: a program that has fallen back to the CPU shows the same message.</source>
        <translation>まず gpuready でプログラムをチェックしてください。CPU での実行に切り替わった場合にも同じメッセージが表示されます。</translation>
    </message>
    <message>
        <source>In ROCm 4.5 and later, AMD’s OpenCL platform does not list %1.</source>
        <extracomment>%1 is a GPU’s name.</extracomment>
        <translation>ROCm 4.5 以降、AMD の OpenCL プラットフォームは %1 を認識しません。</translation>
    </message>
    <message>
        <source>Do not upgrade ROCm: version 7 cannot use these GPUs at all.</source>
        <translation>ROCm はアップグレードしないでください。バージョン 7 では、これらの GPU をまったく使用できません。</translation>
    </message>
    <message>
        <source>OpenCL lists an unnecessary platform</source>
        <translation>OpenCL に余分なプラットフォームがあります</translation>
    </message>
    <message>
        <source>%1 has no devices, or duplicates another platform. A program that picks it can fail.</source>
        <extracomment>%1 is the name of an OpenCL platform.</extracomment>
        <translation>%1 にはデバイスがないか、ほかのプラットフォームと重複しています。このプラットフォームを選択したプログラムは失敗することがあります。</translation>
    </message>
    <message>
        <source>Select the GPU maker’s platform in your program. Remove the extra platform only if nothing needs it.</source>
        <translation>プログラムで GPU メーカーのプラットフォームを選択してください。余分なプラットフォームは、どこからも使われていない場合に限り削除してください。</translation>
    </message>
    <message>
        <source>An extra OpenCL platform interferes with programs</source>
        <translation>余分な OpenCL プラットフォームがプログラムの妨げになっています</translation>
    </message>
    <message>
        <source>The registered library %1 cannot be found, so that platform is left out with no message.</source>
        <extracomment>%1 is a library’s file name or path.</extracomment>
        <translation>登録されている %1 が見つからないため、そのプラットフォームは何の表示もなく除外されます。</translation>
    </message>
    <message>
        <source>Install that OpenCL driver again, or remove the registration if it is no longer needed.</source>
        <translation>その OpenCL ドライバーを再インストールするか、不要な登録であれば削除してください。</translation>
    </message>
    <message>
        <source>The registered library %1 does not load, or crashes when it is loaded.</source>
        <extracomment>%1 is a library’s file name or path.</extracomment>
        <translation>登録されている %1 は、読み込めないか、読み込むと異常終了します。</translation>
    </message>
    <message>
        <source>Correct or disable the entry in /etc/OpenCL/vendors. “gpuready fix” can do this automatically.</source>
        <translation>/etc/OpenCL/vendors 内の該当する項目を修正するか、無効にしてください。「gpuready fix」で自動的に修正できます。</translation>
    </message>
    <message>
        <source>An OpenCL entry points to a library that cannot be loaded</source>
        <translation>OpenCL の登録情報が、読み込めないライブラリを指しています</translation>
    </message>
    <message>
        <source>Reinstalling repeatedly does not help: an old entry often belongs to no package, so it is not removed.</source>
        <translation>再インストールを繰り返しても解決しません。古い項目はどのパッケージにも属さず、残り続けることがよくあります。</translation>
    </message>
    <message>
        <source>Make sure that the system loader is found first. Do not remove the system loader.</source>
        <translation>システムのローダーが先に見つかるようにしてください。システムのローダーは削除しないでください。</translation>
    </message>
    <message>
        <source>An old OpenCL loader is used instead of the system loader</source>
        <translation>古い OpenCL ローダーがシステムのローダーの代わりに使用されています</translation>
    </message>
    <message>
        <source>The problem is marked “Fixed”. If there is no “Fix” button, a command that starts with “export” is shown instead.</source>
        <translation>この問題に「修正しました」と表示されます。「修正」ボタンがない場合は、代わりに「export」で始まるコマンドが表示されています。</translation>
    </message>
    <message>
        <source>If a command is shown instead, run it in a terminal, and start your program from the same terminal.</source>
        <translation>代わりにコマンドが表示される場合は、そのコマンドをターミナルで実行し、同じターミナルからプログラムを起動してください。</translation>
    </message>
    <message>
        <source>Do not remove the system loader: other programs need it.</source>
        <translation>システムのローダーは、ほかのプログラムに必要なため削除しないでください。</translation>
    </message>
    <message>
        <source>OpenCL detects no GPU</source>
        <translation>OpenCL が GPU を認識していません</translation>
    </message>
    <message>
        <source>No .icd file points to %1, so OpenCL programs do not see its devices. CUDA is not affected.</source>
        <extracomment>%1 is a library’s file name.</extracomment>
        <translation>%1 を指定する .icd ファイルがないため、OpenCL のプログラムからそのデバイスが見えません。CUDA には影響しません。</translation>
    </message>
    <message>
        <source>Register the driver with the OpenCL loader. There is no need to reinstall it.</source>
        <translation>ドライバーを OpenCL ローダーに登録してください。再インストールは必要ありません。</translation>
    </message>
    <message>
        <source>Install an OpenCL driver that supports this GPU. Mesa’s driver also needs RUSTICL_ENABLE to be set.</source>
        <translation>この GPU に対応する OpenCL ドライバーをインストールしてください。Mesa の場合は RUSTICL_ENABLE の設定も必要です。</translation>
    </message>
    <message>
        <source>A setting keeps an OpenCL driver from being found</source>
        <translation>設定が原因で OpenCL ドライバーが検出されません</translation>
    </message>
    <message>
        <source>Install your distribution’s OpenCL package for your GPU’s maker.</source>
        <translation>ディストリビューションが提供する OpenCL パッケージのうち、お使いの GPU メーカー用のパッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>If the driver is already installed, run “gpuready fix” to register it.</source>
        <translation>ドライバーがすでにインストール済みの場合は、「gpuready fix」を実行して登録してください。</translation>
    </message>
    <message>
        <source>Installing OpenCL headers, an SDK or another loader does not help: none of them contains a GPU driver.</source>
        <translation>OpenCL のヘッダー、SDK、別のローダーをインストールしても解決しません。いずれにも GPU のドライバーは含まれていません。</translation>
    </message>
    <message>
        <source>Your account has no permission to compute on the GPU</source>
        <translation>このアカウントには GPU で計算する権限がありません</translation>
    </message>
    <message>
        <source>NVIDIA’s apt repository is configured incorrectly</source>
        <translation>NVIDIA の apt リポジトリの設定に誤りがあります</translation>
    </message>
    <message>
        <source>apt cannot update NVIDIA’s packages. Sometimes it cannot update any package.</source>
        <translation>apt で NVIDIA のパッケージを更新できません。ほかのパッケージも一切更新できなくなることがあります。</translation>
    </message>
    <message>
        <source>Only one entry for NVIDIA’s CUDA repository remains, and it contains “signed-by”.</source>
        <translation>NVIDIA の CUDA リポジトリの項目が、「signed-by」を含む 1 つだけになります。</translation>
    </message>
    <message>
        <source>Programs that need it cannot start.</source>
        <translation>このソフトウェアを必要とするプログラムは起動できません。</translation>
    </message>
    <message>
        <source>The next page lists the components, each with a check box.</source>
        <translation>次の画面に、コンポーネントの一覧がチェックボックス付きで表示されます。</translation>
    </message>
    <message>
        <source>Find the component that failed in /var/log/cuda-installer.log, and run the installer again.</source>
        <translation>/var/log/cuda-installer.log で失敗したコンポーネントを確認し、インストーラーをもう一度実行してください。</translation>
    </message>
    <message>
        <source>After the license, the installer lists the components, with “[X]” beside those that are selected.</source>
        <translation>ライセンスの画面の後にコンポーネントの一覧が表示され、選択中の項目には「[X]」が付いています。</translation>
    </message>
    <message>
        <source>A component of NVIDIA’s installer fails</source>
        <translation>NVIDIA のインストーラーで一部のコンポーネントが失敗します</translation>
    </message>
    <message>
        <source>The CUDA Toolkit is only partly installed.</source>
        <translation>CUDA Toolkit が途中までしかインストールされません。</translation>
    </message>
    <message>
        <source>Clear the check box of the component that failed, such as Nsight, and install the rest.</source>
        <translation>Nsight など、失敗したコンポーネントのチェックを外して、残りをインストールしてください。</translation>
    </message>
    <message>
        <source>The installer ends with a summary that lists no failed component.</source>
        <translation>最後にインストール結果の概要が表示され、失敗したコンポーネントはありません。</translation>
    </message>
    <message>
        <source>Repeating the same installation does not help: it stops at the same component.</source>
        <translation>同じ設定でインストールを繰り返しても解決しません。同じコンポーネントで止まります。</translation>
    </message>
    <message>
        <source>XLA compiles GPU code when training starts, but files that it needs are not on its search path: %1</source>
        <extracomment>%1 is a list of file names.</extracomment>
        <translation>XLA は学習の開始時に GPU 用のコードをコンパイルしますが、必要なファイルが検索パスにありません: %1</translation>
    </message>
    <message>
        <source>Install the CUDA Toolkit’s compiler, and specify the folder that contains “nvvm” with --xla_gpu_cuda_data_dir in XLA_FLAGS.</source>
        <translation>CUDA Toolkit のコンパイラーをインストールし、「nvvm」を含むフォルダーを XLA_FLAGS の --xla_gpu_cuda_data_dir で指定してください。</translation>
    </message>
    <message>
        <source>The CUDA compiler’s components cannot be found</source>
        <translation>CUDA コンパイラーのコンポーネントが見つかりません</translation>
    </message>
    <message>
        <source>The CUDA Toolkit’s folder has ptxas in bin, and a folder named nvvm.</source>
        <translation>CUDA Toolkit のフォルダーに nvvm フォルダーがあり、bin の中に ptxas があります。</translation>
    </message>
    <message>
        <source>Specify the CUDA Toolkit’s folder in XLA_FLAGS. “gpuready fix” can do this automatically.</source>
        <translation>XLA_FLAGS に CUDA Toolkit のフォルダーを指定してください。「gpuready fix」で自動的に修正できます。</translation>
    </message>
    <message>
        <source>Setting CUDA_DIR does not help: the error mentions it, but nothing reads it.</source>
        <translation>CUDA_DIR を設定しても解決しません。エラーには表示されますが、実際には参照されません。</translation>
    </message>
    <message>
        <source>%1 needs administrator rights</source>
        <extracomment>A headline. %1 is what the user wants to set up, such as TensorFlow 2.10.</extracomment>
        <translation>%1 には管理者権限が必要です</translation>
    </message>
    <message>
        <source>It is not known whether %1 is compatible with this PC</source>
        <extracomment>A headline. %1 is what the user wants to run, such as PyTorch 2.5.</extracomment>
        <translation>%1 がこの PC に対応しているかどうかは不明です</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>The last row of a list of download sizes.</extracomment>
        <translation>合計</translation>
    </message>
    <message>
        <source>Restart the PC, and open gpuready again to continue.</source>
        <translation>PC を再起動し、もう一度 gpuready を開いて続行してください。</translation>
    </message>
    <message>
        <source>If that version is not offered, download it from %1</source>
        <extracomment>%1 is the URL of NVIDIA’s driver page.</extracomment>
        <translation>そのバージョンが提供されていない場合は、次のページからダウンロードしてください: %1</translation>
    </message>
    <message>
        <source>Run the downloaded file, and choose “Express (Recommended)”. The screen may go dark for a moment.</source>
        <translation>ダウンロードしたファイルを実行し、「高速 (推奨)」を選択してください。画面が一時的に暗くなることがあります。</translation>
    </message>
    <message>
        <source>I would like to run %1 on this PC’s GPU, but I do not have an administrator password. Could you please install the following?</source>
        <extracomment>A polite request to the IT department. %1 is a product with its version.</extracomment>
        <translation>この PC の GPU で %1 を使用したいのですが、管理者のパスワードを持っておりません。お手数ですが、次のソフトウェアをインストールしていただけますでしょうか。</translation>
    </message>
    <message>
        <source>If you do not have an administrator password, send this to your IT department:</source>
        <translation>管理者のパスワードがない場合は、次の文面を IT 部門に送ってください:</translation>
    </message>
    <message>
        <source>%1 is the version that %2 was built and tested with</source>
        <extracomment>%1 is CUDA or cuDNN with a version, %2 a framework with its version.</extracomment>
        <translation>%1 は、%2 のビルドとテストに使われたバージョンです</translation>
    </message>
    <message>
        <source>%1 is the newest compatible version</source>
        <extracomment>%1 is a product with its version, such as CUDA 12.4.</extracomment>
        <translation>%1 が、対応している最新のバージョンです</translation>
    </message>
    <message>
        <source>%1 is already installed in %2, and is compatible</source>
        <extracomment>%1 is a product with its version, %2 a folder.</extracomment>
        <translation>%1 はすでに %2 にインストールされており、この構成に対応しています</translation>
    </message>
    <message>
        <source>%1 includes its own CUDA and cuDNN, so it needs only the driver</source>
        <extracomment>%1 is a framework with its version.</extracomment>
        <translation>%1 には CUDA と cuDNN が含まれているため、必要なのはドライバーだけです</translation>
    </message>
    <message>
        <source>%1 is the version that you asked for, and is compatible</source>
        <extracomment>%1 is CUDA with a version.</extracomment>
        <translation>ご指定の %1 は、この PC に対応しています</translation>
    </message>
    <message>
        <source>%1 is the newest version that this driver fully supports</source>
        <extracomment>%1 is CUDA with a version.</extracomment>
        <translation>このドライバーが完全に対応している最新のバージョンは %1 です</translation>
    </message>
    <message>
        <source>%1 is the last version for compute capability %2, whatever the driver reports</source>
        <extracomment>%1 is cuDNN with a version, %2 a number such as 6.1.</extracomment>
        <translation>ドライバーの表示にかかわらず、Compute Capability %2 に対応する最後のバージョンは %1 です</translation>
    </message>
    <message>
        <source>OpenCL is provided by the GPU’s maker or the system, so gpuready downloads nothing</source>
        <translation>OpenCL は GPU のメーカーまたはシステムから提供されるため、gpuready は何もダウンロードしません</translation>
    </message>
    <message>
        <source>%1 is available only as an installer that needs administrator rights</source>
        <extracomment>%1 is CUDA with a version.</extracomment>
        <translation>%1 は、管理者権限が必要なインストーラーでのみ提供されています</translation>
    </message>
    <message>
        <source>%1 cannot use a GPU directly on Windows</source>
        <extracomment>%1 is a framework, perhaps with its version.</extracomment>
        <translation>%1 は、Windows 上で直接 GPU を使用できません</translation>
    </message>
    <message>
        <source>Install NVIDIA’s driver, so that the compute capability can be detected.</source>
        <translation>NVIDIA のドライバーをインストールしてください。Compute Capability を検出できるようになります。</translation>
    </message>
    <message>
        <source>%1 would work with this PC’s current configuration</source>
        <extracomment>%1 is an alternative: a product with its version.</extracomment>
        <translation>%1 なら、この PC の現在の構成で使用できます</translation>
    </message>
    <message>
        <source>The build takes hours.</source>
        <translation>ビルドには数時間かかります。</translation>
    </message>
    <message>
        <source>%1 needs driver %2 or later, and this PC has no driver</source>
        <extracomment>%1 is a product with its version, %2 a driver version.</extracomment>
        <translation>%1 にはドライバー %2 以降が必要ですが、この PC にはドライバーがありません</translation>
    </message>
    <message>
        <source>The last driver branch that supports this GPU is %1</source>
        <extracomment>%1 is a driver branch, such as 470.</extracomment>
        <translation>この GPU に対応する最後のドライバーは %1 系列です</translation>
    </message>
    <message>
        <source>This driver runs compiled code from %1, but PTX from that version needs driver %2 or later</source>
        <extracomment>%1 is CUDA with a version, %2 a driver version.</extracomment>
        <translation>このドライバーは %1 のコンパイル済みコードを実行できますが、PTX の実行にはドライバー %2 以降が必要です</translation>
    </message>
    <message>
        <source>NVIDIA’s compatibility tables for %1 are not confirmed, and cuDNN does not list that version yet</source>
        <extracomment>%1 is CUDA with a version.</extracomment>
        <translation>%1 に関する NVIDIA の対応表は未確認で、cuDNN の対応バージョンにもまだ記載されていません</translation>
    </message>
    <message>
        <source>CUDA %1 must be installed manually</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>CUDA %1 は手動でインストールする必要があります</translation>
    </message>
    <message>
        <source>The installer’s file name is not known.</source>
        <translation>インストーラーのファイル名が不明です。</translation>
    </message>
    <message>
        <source>Download it from %2 and install it, then come back here.</source>
        <extracomment>%2 is the URL of NVIDIA’s CUDA download page.</extracomment>
        <translation>%2 からダウンロードしてインストールした後、ここに戻ってください。</translation>
    </message>
    <message>
        <source>If you have none of those versions, gpuready can download one: use the wizard, or add --venv.</source>
        <translation>この範囲の Python がない場合は、gpuready でダウンロードできます。ウィザードを使うか、--venv を付けてください。</translation>
    </message>
    <message>
        <source>Python %1 will also be downloaded</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>Python %1 もダウンロードします</translation>
    </message>
    <message>
        <source>It is for your account only, and changes no search path, file association or other Python.</source>
        <translation>現在のユーザー専用です。検索パス、ファイルの関連付け、ほかの Python は変更しません。</translation>
    </message>
    <message>
        <source>NVIDIA’s libraries are installed only in this environment</source>
        <translation>NVIDIA のライブラリは、この環境の中だけにインストールします</translation>
    </message>
    <message>
        <source>No other program is affected, and you need neither administrator rights nor an NVIDIA account.</source>
        <translation>ほかのプログラムには影響しません。管理者権限も NVIDIA アカウントも不要です。</translation>
    </message>
    <message>
        <source>It is specified in %2.</source>
        <extracomment>%2 is a file name, such as requirements.txt.</extracomment>
        <translation>%2 で指定されています。</translation>
    </message>
    <message>
        <source>Change or remove that entry in the file, then try again.</source>
        <translation>ファイル内のその指定を変更または削除してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 lists no framework that gpuready supports</source>
        <extracomment>%1 is a file name, such as requirements.txt.</extracomment>
        <translation>%1 には、gpuready が対応しているフレームワークが記載されていません</translation>
    </message>
    <message>
        <source>Add the project’s framework, such as torch, to that file. Or specify it with --for.</source>
        <translation>プロジェクトで使うフレームワーク (torch など) をそのファイルに追加するか、--for で指定してください。</translation>
    </message>
    <message>
        <source>There is no pip package of %1, so it must be built from source</source>
        <extracomment>%1 is a framework with its version.</extracomment>
        <translation>%1 の pip パッケージがないため、ソースからビルドする必要があります</translation>
    </message>
    <message>
        <source>%1 does not contain amdgpu-install.</source>
        <extracomment>%1 is an archive’s file name.</extracomment>
        <translation>%1 に amdgpu-install が含まれていません。</translation>
    </message>
    <message>
        <source>Choose a new folder, so that nothing is overwritten.</source>
        <translation>何も上書きしないよう、新しいフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>No CUDA Toolkit with nvcc was found for %1</source>
        <extracomment>%1 is what the project is for, such as CUDA 12.4.</extracomment>
        <translation>nvcc を含む %1 用の CUDA Toolkit が見つかりません</translation>
    </message>
    <message>
        <source>No project for %1 can be created on this PC</source>
        <extracomment>%1 is what the project is for, such as PyTorch.</extracomment>
        <translation>この PC で作成できる %1 のプロジェクトはありません</translation>
    </message>
    <message>
        <source>There are starter projects for CUDA and OpenCL. On Linux there is also a build script for a TensorFlow version whose pip package does not support this GPU, if its CUDA version does.</source>
        <translation>ひな形のプロジェクトは CUDA 用と OpenCL 用があります。Linux では、pip パッケージがこの GPU に対応していないバージョンの TensorFlow 向けに、ビルドスクリプトも作成できます (使用する CUDA がこの GPU に対応している場合)。</translation>
    </message>
    <message>
        <source>Install your system’s cmake package, or “C++ CMake tools for Windows” in the Visual Studio Installer.</source>
        <translation>システムの cmake パッケージ、または Visual Studio Installer の「Windows 用 C++ CMake ツール」をインストールしてください。</translation>
    </message>
    <message>
        <source>%1 has no compiled code for compute capability %2</source>
        <extracomment>%1 is a framework with its version, %2 a number such as 8.6.</extracomment>
        <translation>%1 には Compute Capability %2 向けのコンパイル済みコードがありません</translation>
    </message>
    <message>
        <source>It has no compiled code for this GPU, so the driver compiles the code the first time.</source>
        <translation>この GPU 向けのコンパイル済みコードがないため、ドライバーが最初に 1 回コンパイルします。</translation>
    </message>
    <message>
        <source>Python %1 from the Microsoft Store will not be used</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>Microsoft Store の Python %1 は使用しません</translation>
    </message>
    <message>
        <source>Windows redirects the files that this Python writes, and limits where it looks for DLLs.</source>
        <translation>この Python では、Windows によってファイルの書き込み先が変更され、DLL の検索先も制限されます。</translation>
    </message>
    <message>
        <source>In Visual Studio, right-click the project, open Build Dependencies → Build Customizations, and select CUDA %1. If it is not listed, “Check this PC” can add the build customizations.</source>
        <extracomment>%1 is a version. Use Visual Studio’s own menu names.</extracomment>
        <translation>Visual Studio でプロジェクトを右クリックし、「ビルドの依存関係」→「ビルドのカスタマイズ」を開いて CUDA %1 にチェックを入れてください。一覧にない場合は、「この PC をチェック」でビルドのカスタマイズを追加できます。</translation>
    </message>
    <message>
        <source>Copy Cuda.rules from the GPU Computing SDK’s C\common into Visual Studio’s VC\VCProjectDefaults. Right-click the project, open Custom Build Rules, and select the CUDA rule.</source>
        <translation>GPU Computing SDK の C\common にある Cuda.rules を、Visual Studio の VC\VCProjectDefaults にコピーしてください。プロジェクトを右クリックし、「カスタム ビルド規則」を開いて CUDA の規則にチェックを入れてください。</translation>
    </message>
    <message>
        <source>In the project’s Properties, add $(CUDA_INC_PATH) to Additional Include Directories, $(CUDA_LIB_PATH) to Additional Library Directories, and cudart.lib to Linker → Input → Additional Dependencies.</source>
        <translation>プロジェクトのプロパティで、「追加のインクルード ディレクトリ」に $(CUDA_INC_PATH)、「追加のライブラリ ディレクトリ」に $(CUDA_LIB_PATH)、「リンカー」→「入力」→「追加の依存ファイル」に cudart.lib を追加してください。</translation>
    </message>
    <message>
        <source>To make Visual Studio recognize .cu files</source>
        <translation>Visual Studio に .cu ファイルを認識させるには</translation>
    </message>
    <message>
        <source>To add CUDA to an existing project</source>
        <translation>既存のプロジェクトに CUDA を追加するには</translation>
    </message>
    <message>
        <source>To uninstall an old CUDA Toolkit</source>
        <translation>古い CUDA Toolkit をアンインストールするには</translation>
    </message>
    <message>
        <source>Several CUDA Toolkits can be installed side by side, so remove one only if nothing needs it. To remove one that gpuready installed, choose “Undo”.</source>
        <translation>CUDA Toolkit は複数のバージョンを共存させられます。削除するのは、どこからも使われていない場合だけにしてください。gpuready でインストールした CUDA Toolkit を削除するには、「元に戻す」を選んでください。</translation>
    </message>
    <message>
        <source>In Settings → Apps, uninstall each NVIDIA CUDA entry with the old version. Keep NVIDIA Graphics Driver.</source>
        <translation>「設定」→「アプリ」で、古いバージョンの NVIDIA CUDA の項目をすべてアンインストールしてください。NVIDIA グラフィックス ドライバーは残してください。</translation>
    </message>
    <message>
        <source>With sudo, run cuda-uninstaller or uninstall_cuda in the old CUDA Toolkit’s bin folder. If it was installed from packages, remove the packages of that version, such as cuda-toolkit-11-8. Keep the driver’s packages.</source>
        <translation>古い CUDA Toolkit の bin フォルダーにある cuda-uninstaller または uninstall_cuda を sudo で実行してください。パッケージでインストールした場合は、cuda-toolkit-11-8 など、そのバージョンのパッケージを削除してください。ドライバーのパッケージは残してください。</translation>
    </message>
    <message>
        <source>Choose “Check this PC” to find any environment variables left by the old CUDA Toolkit.</source>
        <translation>「この PC をチェック」を選び、古い CUDA Toolkit の環境変数が残っていないか確認してください。</translation>
    </message>
    <message>
        <source>To build and run the project</source>
        <translation>プロジェクトをビルドして実行するには</translation>
    </message>
    <message>
        <source>You can move this folder. After moving it, delete its build folder, which records the old location.</source>
        <translation>このフォルダーは移動できます。移動した後は、元の場所が記録されている build フォルダーを削除してください。</translation>
    </message>
    <message>
        <source>These settings are for the PC where the project was made. On another PC, CMake detects them automatically.</source>
        <translation>プロジェクトを作成した PC に合わせた設定です。別の PC では CMake が自動的に検出します。</translation>
    </message>
    <message>
        <source>The program is created directly in the build folder.</source>
        <translation>プログラムは build フォルダーの直下に作られます。</translation>
    </message>
    <message>
        <source>Any call can fail, and only its return value shows the failure.</source>
        <translation>どの呼び出しも失敗する可能性があり、失敗は戻り値でしかわかりません。</translation>
    </message>
    <message>
        <source>Uses the first GPU found on any platform, or another device if there is no GPU.</source>
        <translation>プラットフォームを問わず、最初に見つかった GPU を使います。GPU がなければほかのデバイスを使います。</translation>
    </message>
    <message>
        <source>Builds TensorFlow for a GPU that its pip package does not support. With --check, it checks the requirements without building.</source>
        <translation>pip パッケージが対応していない GPU 向けに TensorFlow をビルドします。--check を付けると、ビルドせずに要件の確認だけを行います。</translation>
    </message>
    <message>
        <source>Tool locations. An environment variable of the same name overrides each.</source>
        <translation>各ツールの場所です。同じ名前の環境変数で上書きできます。</translation>
    </message>
    <message>
        <source>This version has its list of supported GPUs in its source code.</source>
        <translation>このバージョンでは、対応する GPU がソースコードに直接書かれています。</translation>
    </message>
    <message>
        <source>XLA does not support GPUs below compute capability 3.5, so XLA is not built.</source>
        <translation>XLA は Compute Capability 3.5 未満の GPU に対応していないため、ビルドから除外します。</translation>
    </message>
    <message>
        <source>The pip package is built. Install and test it with these commands:</source>
        <translation>pip パッケージをビルドしました。次のコマンドでインストールとテストを行ってください:</translation>
    </message>
    <message>
        <source>gpuready’s own errors</source>
        <extracomment>A heading in a report.</extracomment>
        <translation>gpuready 自体のエラー</translation>
    </message>
    <message>
        <source>No OpenCL runtime that is still maintained supports this GPU on this system.</source>
        <translation>このシステムには、この GPU に対応していて保守が続いている OpenCL ランタイムがありません。</translation>
    </message>
    <message>
        <source>Install the GPU maker’s own display driver, which includes OpenCL. The driver from Windows Update may not include it.</source>
        <translation>GPU メーカー純正のディスプレイドライバーをインストールしてください。OpenCL も含まれています。Windows Update のドライバーには含まれないことがあります。</translation>
    </message>
    <message>
        <source>Install Intel’s compute runtime, version 24.35 or earlier. Later versions do not support this GPU. If your distribution has a later version, download intel-opencl-icd-legacy1 from https://github.com/intel/compute-runtime/releases</source>
        <translation>Intel のコンピュートランタイムのバージョン 24.35 以前をインストールしてください。それより新しいバージョンはこの GPU に対応していません。ディストリビューションのバージョンのほうが新しい場合は、次の場所から intel-opencl-icd-legacy1 をダウンロードしてください: https://github.com/intel/compute-runtime/releases</translation>
    </message>
    <message>
        <source>Enable the GPU in Rusticl. Until then, the GPU is not listed.</source>
        <translation>Rusticl で GPU を有効にしてください。有効にするまで GPU は表示されません。</translation>
    </message>
    <message>
        <source>Add your account to the groups that have permission to use the GPU.</source>
        <translation>GPU へのアクセス許可があるグループに、ご自身のアカウントを追加してください。</translation>
    </message>
    <message>
        <source>The current ROCm does not support this GPU. AMD’s legacy package (amdgpu-pro) does, but only on the distribution that it was made for, such as Ubuntu 20.04.</source>
        <translation>現在の ROCm はこの GPU に対応していません。AMD の旧パッケージ (amdgpu-pro) は対応していますが、Ubuntu 20.04 など、対象のディストリビューションでしか使えません。</translation>
    </message>
    <message>
        <source>To build from source</source>
        <translation>ソースからビルドするには</translation>
    </message>
    <message>
        <source>The build script checks each of the following before it starts.</source>
        <translation>ビルドスクリプトは、開始前に次の項目を 1 つずつ確認します。</translation>
    </message>
    <message>
        <source>CUDA %1 needs the C++ tools of Visual Studio %2 to %3. Install those before the CUDA Toolkit.</source>
        <extracomment>%1 is a CUDA version. %2 and %3 are years, such as 2017 and 2022.</extracomment>
        <translation>CUDA %1 には Visual Studio %2～%3 の C++ ツールが必要です。CUDA Toolkit より先にインストールしてください。</translation>
    </message>
    <message>
        <source>CUDA %1 needs an older C++ compiler. Its Release Notes list the supported compilers.</source>
        <extracomment>%1 is a version. “Release Notes” is the title of NVIDIA’s English document.</extracomment>
        <translation>CUDA %1 には古いバージョンの C++ コンパイラーが必要です。対応しているコンパイラーは、CUDA の Release Notes に記載されています。</translation>
    </message>
    <message>
        <source>This package was made for %1, and this PC has %2. Do not install it here: the desktop might no longer start.</source>
        <extracomment>%1 and %2 are operating systems, such as Ubuntu 20.04.</extracomment>
        <translation>このパッケージは %1 用ですが、この PC は %2 です。デスクトップが起動しなくなるおそれがあるため、インストールしないでください。</translation>
    </message>
    <message>
        <source>The installer runs as root, and adds AMD’s packages to the system. AMD publishes no checksum for it, so run it only if you downloaded it from amd.com yourself. gpuready cannot undo the installation, but amdgpu-uninstall can.</source>
        <translation>インストーラーは root で動作し、AMD のパッケージをシステムに追加します。AMD はチェックサムを公開していないため、ご自身で amd.com から入手した場合だけ実行してください。gpuready では元に戻せませんが、amdgpu-uninstall で削除できます。</translation>
    </message>
    <message>
        <source>Unpack the archive, and run its installer.</source>
        <translation>圧縮ファイルを展開して、インストーラーを実行してください。</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <extracomment>The status of a report file, and a heading over such files.</extracomment>
        <translation>読み取り不可</translation>
    </message>
    <message>
        <source>Ask the user to open gpuready, choose “Support”, and read out the box at the top.</source>
        <translation>ユーザーに gpuready を開いて「サポート」を選び、画面上部の枠の内容を読み上げるよう依頼してください。</translation>
    </message>
    <message>
        <source>You learn the GPU, the driver, what the user wants to run, and up to three problem numbers, which you can look up below.</source>
        <translation>GPU、ドライバー、用途と、最大 3 つの問題番号がわかります。問題番号の意味は以下で調べられます。</translation>
    </message>
    <message>
        <source>You see the same picture and problems as the user, in your own language.</source>
        <translation>ユーザーの画面と同じ構成図と問題が、ご自身の言語で表示されます。</translation>
    </message>
    <message>
        <source>Check the connection and the proxy, then try again. The download resumes where it stopped.</source>
        <translation>接続とプロキシを確認して、もう一度お試しください。中断したところから再開します。</translation>
    </message>
    <message>
        <source>The server refused the request, or sent a web page instead of the file</source>
        <translation>サーバーに拒否されたか、ファイルの代わりに Web ページが返されました</translation>
    </message>
    <message>
        <source>The file to download was not found</source>
        <translation>ダウンロードするファイルが見つかりません</translation>
    </message>
    <message>
        <source>The size or SHA-256 of %1 does not match the catalog, so the file was not used.</source>
        <extracomment>%1 is a downloaded file.</extracomment>
        <translation>%1 はサイズまたは SHA-256 がカタログと異なるため、使用しませんでした。</translation>
    </message>
    <message>
        <source>Save the file in %3, and gpuready will find it there.</source>
        <extracomment>%3 is a folder.</extracomment>
        <translation>ファイルを %3 に保存してください。gpuready が自動的に検出します。</translation>
    </message>
    <message>
        <source>%1 needs about %2 MiB, and has %3 MiB free.</source>
        <extracomment>%1 is a folder, %2 and %3 are numbers.</extracomment>
        <translation>%1 には約 %2 MiB が必要ですが、空きは %3 MiB です。</translation>
    </message>
    <message>
        <source>It needs cuDNN %3 or later, with the same major version.</source>
        <extracomment>%3 is a version.</extracomment>
        <translation>メジャーバージョンが同じ cuDNN %3 以降が必要です。</translation>
    </message>
    <message>
        <source>gpuready will not run this installer with administrator rights</source>
        <translation>このインストーラーは管理者権限では実行しません</translation>
    </message>
    <message>
        <source>%1 has no known SHA-256 and no valid NVIDIA signature.</source>
        <extracomment>%1 is the installer’s path.</extracomment>
        <translation>%1 には、既知の SHA-256 も NVIDIA の有効な署名もありません。</translation>
    </message>
    <message>
        <source>If you trust the installer, run this command yourself, then set up again: %2</source>
        <extracomment>%2 is a command.</extracomment>
        <translation>インストーラーを信頼できる場合は、次のコマンドをご自身で実行してから、もう一度セットアップしてください: %2</translation>
    </message>
    <message>
        <source>It does not change your driver. The remaining changes are shown for review afterward.</source>
        <translation>ドライバーは変更されません。残りの変更内容は、その後に改めて表示します。</translation>
    </message>
    <message>
        <source>To switch this link too, run: %2</source>
        <extracomment>%2 is a command.</extracomment>
        <translation>このリンクも切り替えるには、次のコマンドを実行してください: %2</translation>
    </message>
    <message>
        <source>The proxy blocked the request (%1).</source>
        <extracomment>%1 is a URL, or the program that made the request, such as pip.</extracomment>
        <translation>要求がプロキシでブロックされました (%1)。</translation>
    </message>
    <message>
        <source>Without this library, the installer would stop immediately.</source>
        <translation>このライブラリがないと、インストーラーはすぐに停止します。</translation>
    </message>
    <message>
        <source>Install the system package that contains this library, then try again.</source>
        <translation>このライブラリを含むシステムのパッケージをインストールしてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Another user’s log file blocks the installer</source>
        <translation>ほかのユーザーのログファイルがあるため、インストーラーを実行できません</translation>
    </message>
    <message>
        <source>Ask the file’s owner or an administrator to delete it, then try again.</source>
        <translation>ファイルの所有者または管理者に削除を依頼してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>CUDA license</source>
        <extracomment>The name of a license agreement.</extracomment>
        <translation>CUDA のライセンス</translation>
    </message>
    <message>
        <source>cuDNN license</source>
        <extracomment>The name of a license agreement.</extracomment>
        <translation>cuDNN のライセンス</translation>
    </message>
    <message>
        <source>Python license</source>
        <extracomment>The name of a license agreement.</extracomment>
        <translation>Python のライセンス</translation>
    </message>
    <message>
        <source>Visual C++ runtime license</source>
        <extracomment>The name of a license agreement.</extracomment>
        <translation>Visual C++ ランタイムのライセンス</translation>
    </message>
    <message>
        <source>Check the network connection, then try again. Packages that are already downloaded are reused.</source>
        <translation>ネットワーク接続を確認してから、もう一度お試しください。ダウンロード済みのパッケージはそのまま使われます。</translation>
    </message>
    <message>
        <source>Check the proxy settings, or ask your IT department to allow PyPI and conda-forge.</source>
        <translation>プロキシの設定を確認するか、PyPI と conda-forge への接続の許可を IT 部門に依頼してください。</translation>
    </message>
    <message>
        <source>Check the PC’s date. If your network inspects HTTPS, ask your IT department for its certificate file, and specify that file in the environment variables PIP_CERT and CONDA_SSL_VERIFY.</source>
        <translation>PC の日付を確認してください。HTTPS 通信を検査するネットワークの場合は、IT 部門から証明書ファイルを入手し、環境変数 PIP_CERT と CONDA_SSL_VERIFY に指定してください。</translation>
    </message>
    <message>
        <source>No file compatible with this operating system and Python was found (%1).</source>
        <extracomment>%1 is pip, micromamba or the word “bundle”.</extracomment>
        <translation>この OS と Python に対応するファイルが見つかりませんでした (%1)。</translation>
    </message>
    <message>
        <source>Check the package’s name and version, and that your mirror or bundle contains it.</source>
        <translation>パッケージの名前とバージョンが正しいか、ミラーやバンドルに含まれているかを確認してください。</translation>
    </message>
    <message>
        <source>The package versions are not compatible with each other</source>
        <translation>パッケージのバージョンが互いに対応していません</translation>
    </message>
    <message>
        <source>Loosen one of the version requirements shown, then try again.</source>
        <translation>表示されたバージョン指定のいずれかを緩めてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>It is the program that downloads Python. gpuready’s own packages include it.</source>
        <translation>Python のダウンロードに使うプログラムです。gpuready の配布パッケージには含まれています。</translation>
    </message>
    <message>
        <source>These libraries cannot be installed only for this program</source>
        <translation>これらのライブラリは、このプログラム専用にはインストールできません</translation>
    </message>
    <message>
        <source>Create the bundle again with --os %2.</source>
        <extracomment>%2 is windows or linux.</extracomment>
        <translation>--os %2 を付けてバンドルを作成し直してください。</translation>
    </message>
    <message>
        <source>gpuready has not installed anything with this name: %1</source>
        <extracomment>%1 is the name that the user typed.</extracomment>
        <translation>gpuready でインストールした項目に、この名前はありません: %1</translation>
    </message>
    <message>
        <source>%1 is not removed, because an environment needs it</source>
        <extracomment>%1 is an installed item, such as a Python or a CUDA Toolkit.</extracomment>
        <translation>%1 は、使用している環境があるため削除しません</translation>
    </message>
    <message>
        <source>%1 is not removed, because it is the selected CUDA Toolkit</source>
        <extracomment>%1 is the name of an installed CUDA Toolkit.</extracomment>
        <translation>%1 は、選択中の CUDA Toolkit のため削除しません</translation>
    </message>
    <message>
        <source>Later changes depend on its settings.</source>
        <translation>その後の変更が、この設定を前提にしています。</translation>
    </message>
    <message>
        <source>Switch to another CUDA version or undo those changes, then remove this CUDA Toolkit.</source>
        <translation>別の CUDA バージョンに切り替えるか、それらの変更を元に戻してから、この CUDA Toolkit を削除してください。</translation>
    </message>
    <message>
        <source>Open a terminal (Command Prompt on Windows) yourself, and run this file: %1</source>
        <extracomment>%1 is a script’s path.</extracomment>
        <translation>ターミナル (Windows ではコマンド プロンプト) をご自身で開いて、次のファイルを実行してください: %1</translation>
    </message>
    <message>
        <source>%1 contains an entry that points outside the archive or is not a file: %2</source>
        <extracomment>%1 is an archive’s file name, %2 an entry in it.</extracomment>
        <translation>%1 に、圧縮ファイルの外を指す項目、またはファイルではない項目があります: %2</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 GiB or %3 entries, or is nested too deeply.</source>
        <extracomment>%1 is an archive’s file name, %2 and %3 are numbers.</extracomment>
        <translation>%1 は上限 (%2 GiB または %3 項目) を超えているか、階層が深すぎます。</translation>
    </message>
    <message>
        <source>%1 contains no cuDNN library.</source>
        <extracomment>%1 is an archive’s file name.</extracomment>
        <translation>%1 に cuDNN のライブラリがありません。</translation>
    </message>
    <message>
        <source>The archive contains more than one cuDNN</source>
        <translation>圧縮ファイルに複数の cuDNN が混在しています</translation>
    </message>
    <message>
        <source>Unknown program to run: %1</source>
        <extracomment>%1 is what the user typed after --for.</extracomment>
        <translation>実行対象として認識できません: %1</translation>
    </message>
    <message>
        <source>You can specify: %2</source>
        <extracomment>%2 is a list of the values that --for accepts.</extracomment>
        <translation>指定できる値: %2</translation>
    </message>
    <message>
        <source>Specify a name such as “RTX 3060”, or a PCI ID such as 10de:2504.</source>
        <translation>「RTX 3060」のような名前か、10de:2504 のような PCI ID を指定してください。</translation>
    </message>
    <message>
        <source>Specify your GPU’s PCI ID.</source>
        <translation>お使いの GPU の PCI ID を指定してください。</translation>
    </message>
    <message>
        <source>Specify the interpreter itself, or the environment’s folder.</source>
        <translation>インタープリター本体か、環境のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>This file cannot be opened as a report</source>
        <translation>このファイルはレポートとして開けません</translation>
    </message>
    <message>
        <source>%1 is not a readable folder, or contains more than %2 files.</source>
        <extracomment>%1 is a path, %2 a number.</extracomment>
        <translation>%1 をフォルダーとして読み取れないか、ファイルが %2 個を超えています。</translation>
    </message>
    <message>
        <source>Ask support staff for the code again. It has only digits, in groups of three.</source>
        <translation>サポート担当者にコードをもう一度確認してください。修正コードは、3 桁ずつ区切られた数字だけでできています。</translation>
    </message>
    <message>
        <source>This version of gpuready does not recognize that fix code</source>
        <translation>このバージョンの gpuready では、その修正コードを認識できません</translation>
    </message>
    <message>
        <source>Check the code again. If it is correct, update gpuready.</source>
        <translation>コードをもう一度確認してください。正しい場合は、gpuready を更新してください。</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 MiB.</source>
        <extracomment>%1 is a file, %2 a number.</extracomment>
        <translation>%1 は上限の %2 MiB を超えています。</translation>
    </message>
    <message>
        <source>%1 contains other files, so it is not changed.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 には別のファイルがあるため、変更しません。</translation>
    </message>
    <message>
        <source>Move those files elsewhere, or choose another folder.</source>
        <translation>それらのファイルを別の場所に移動するか、別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>cuDNN is installed into a CUDA Toolkit.</source>
        <translation>cuDNN は CUDA Toolkit の中にインストールします。</translation>
    </message>
    <message>
        <source>Install the CUDA Toolkit first, or specify the folder that it is in.</source>
        <translation>先に CUDA Toolkit をインストールするか、インストール済みのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>%1 contains neither bin/nvcc nor the CUDA runtime library.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 には bin/nvcc も CUDA ランタイムライブラリもありません。</translation>
    </message>
    <message>
        <source>Specify the CUDA Toolkit’s top folder, the one that contains bin and include.</source>
        <translation>bin と include が入っている、CUDA Toolkit の最上位フォルダーを指定してください。</translation>
    </message>
    <message>
        <source>This folder cannot be added to a search path</source>
        <translation>このフォルダーは検索パスに追加できません</translation>
    </message>
    <message>
        <source>The name %1 contains a character that search paths treat specially, such as a colon or a semicolon.</source>
        <extracomment>%1 is a folder’s path.</extracomment>
        <translation>%1 という名前には、コロンやセミコロンなど、検索パスで特別な意味を持つ文字が含まれています。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit in %1 has no cuDNN.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 の CUDA Toolkit に cuDNN がありません。</translation>
    </message>
    <message>
        <source>Download the archive from %2 and specify it with --cudnn.</source>
        <extracomment>%2 is the URL of NVIDIA’s cuDNN page.</extracomment>
        <translation>%2 から圧縮ファイルをダウンロードし、--cudnn で指定してください。</translation>
    </message>
    <message>
        <source>The license has not been accepted</source>
        <translation>ライセンスに同意していません</translation>
    </message>
    <message>
        <source>Read the license, then add --accept-license.</source>
        <translation>ライセンスをお読みのうえ、--accept-license を付けてください。</translation>
    </message>
    <message>
        <source>Add --yes to continue without being asked.</source>
        <translation>確認なしで実行するには --yes を付けてください。</translation>
    </message>
    <message>
        <source>An earlier change must be finished or undone first</source>
        <translation>先に前回の変更を完了するか、元に戻す必要があります</translation>
    </message>
    <message>
        <source>The CUDA Toolkit is not the version that you asked for</source>
        <translation>CUDA Toolkit が指定のバージョンではありません</translation>
    </message>
    <message>
        <source>The CUDA Toolkit in %1 is not CUDA %2.</source>
        <extracomment>%1 is a folder, %2 a version.</extracomment>
        <translation>%1 の CUDA Toolkit は CUDA %2 ではありません。</translation>
    </message>
    <message>
        <source>There is not enough space to write %1.</source>
        <extracomment>%1 is a file or folder.</extracomment>
        <translation>%1 に書き込むための空きがありません。</translation>
    </message>
    <message>
        <source>%1 is being used by: %2</source>
        <extracomment>%1 is a file, %2 a list of programs.</extracomment>
        <translation>%1 は次のプログラムが使用しています: %2</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>別のプログラムが %1 を使用しています。</translation>
    </message>
    <message>
        <source>%1 has changed since the review.</source>
        <extracomment>%1 is a file, folder, variable, group or change.</extracomment>
        <translation>%1 が確認時の状態と異なります。</translation>
    </message>
    <message>
        <source>Canceled</source>
        <extracomment>The title shown after the user cancels an operation.</extracomment>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>Administrator rights were not granted</source>
        <translation>管理者権限が許可されませんでした</translation>
    </message>
    <message>
        <source>Administrator rights could not be obtained</source>
        <translation>管理者権限を取得できませんでした</translation>
    </message>
    <message>
        <source>gpuready does not do this with administrator rights: %1</source>
        <extracomment>%1 is the refused step, or the path or name that it would change.</extracomment>
        <translation>gpuready は次の操作を管理者権限では行いません: %1</translation>
    </message>
    <message>
        <source>%1 is not installed, so gpuready cannot ask for the password.</source>
        <extracomment>%1 is a program: pkexec or sudo.</extracomment>
        <translation>%1 がインストールされていないため、gpuready はパスワードの入力を求めることができません。</translation>
    </message>
    <message>
        <source>Install that program, or run “gpuready install” as root.</source>
        <translation>そのプログラムをインストールするか、root で「gpuready install」を実行してください。</translation>
    </message>
    <message>
        <source>gpuready cannot handle the name %1 correctly. Continuing would write to a different folder.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>gpuready は %1 という名前を正しく扱えません。続行すると別のフォルダーに書き込むことになります。</translation>
    </message>
    <message>
        <source>A network folder is not responding</source>
        <translation>ネットワークフォルダーが応答しません</translation>
    </message>
    <message>
        <source>Any program that looks in %1 will hang, and your settings point to that folder.</source>
        <extracomment>%1 is a network folder.</extracomment>
        <translation>%1 を参照するプログラムは応答しなくなります。現在の設定はこのフォルダーを指しています。</translation>
    </message>
    <message>
        <source>Reconnect or unmount the folder, then try again.</source>
        <translation>フォルダーに接続し直すかアンマウントしてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>A folder that was changed cannot be found</source>
        <translation>変更したフォルダーが見つかりません</translation>
    </message>
    <message>
        <source>%1 cannot be found, so nothing has been undone.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 が見つからないため、何も元に戻していません。</translation>
    </message>
    <message>
        <source>Connect the folder’s disk, then try again. If the folder no longer exists, undo the rest (gpuready undo --abandon).</source>
        <translation>フォルダーのあるディスクを接続してから、もう一度お試しください。フォルダーがもう存在しない場合は、残りを元に戻してください (gpuready undo --abandon)。</translation>
    </message>
    <message>
        <source>The wrong value is not in the saved settings, and no program can change a terminal that is already open.</source>
        <translation>誤った値は保存されている設定には含まれていません。また、すでに開いているターミナルをプログラムから変更することはできません。</translation>
    </message>
    <message>
        <source>Open a new terminal, or type this in the current one: %1</source>
        <extracomment>%1 is one or more command lines.</extracomment>
        <translation>新しいターミナルを開くか、現在のターミナルで次のように入力してください: %1</translation>
    </message>
    <message>
        <source>%1 is managed by %2, so it is not changed.</source>
        <extracomment>%1 is a file, %2 a package manager.</extracomment>
        <translation>%1 は %2 が管理しているため、変更しません。</translation>
    </message>
    <message>
        <source>Reinstall or remove the package that contains this file.</source>
        <translation>このファイルを含むパッケージを再インストールするか、削除してください。</translation>
    </message>
    <message>
        <source>Remove the folder’s line from this file yourself, using this command: %3</source>
        <extracomment>%3 is a command that opens the file. Only the line is removed, not the folder.</extracomment>
        <translation>次のコマンドでこのファイルを開き、問題のフォルダーの行をご自身で削除してください: %3</translation>
    </message>
    <message>
        <source>Settings cannot be saved for this Python</source>
        <translation>この Python には専用の設定を保存できません</translation>
    </message>
    <message>
        <source>You have no permission to write to the package folder of %1, so its library locations cannot be saved.</source>
        <extracomment>%1 is the path of a Python.</extracomment>
        <translation>%1 のパッケージフォルダーに書き込むアクセス許可がないため、ライブラリの場所を保存できません。</translation>
    </message>
    <message>
        <source>Ask the owner of this Python to apply the fix, or specify it with --python and start it with “gpuready run”.</source>
        <translation>この Python の所有者に修正を依頼するか、--python でこの Python を指定して「gpuready run」で起動してください。</translation>
    </message>
    <message>
        <source>%1 is not changed.</source>
        <extracomment>%1 is a file, a folder, a variable or a group.</extracomment>
        <translation>%1 は変更しません。</translation>
    </message>
    <message>
        <source>This setting applies to all users</source>
        <translation>これはすべてのユーザーに共通の設定です</translation>
    </message>
    <message>
        <source>The problem is in the system variable %1, which your own settings cannot fix.</source>
        <extracomment>%1 is the name of an environment variable.</extracomment>
        <translation>問題はシステム環境変数 %1 にあり、ユーザー自身の設定では修正できません。</translation>
    </message>
    <message>
        <source>This setting cannot be applied to all users</source>
        <translation>この設定は「すべてのユーザー」には適用できません</translation>
    </message>
    <message>
        <source>gpuready’s settings file was changed outside gpuready</source>
        <translation>gpuready の設定ファイルが外部で変更されています</translation>
    </message>
    <message>
        <source>Writing %1 again would lose its current contents.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>%1 を書き直すと、現在の内容が失われます。</translation>
    </message>
    <message>
        <source>Being added to the group %1 takes effect only at your next login.</source>
        <extracomment>%1 is the name of a Linux user group.</extracomment>
        <translation>%1 グループへの追加は、次回のログインから有効になります。</translation>
    </message>
    <message>
        <source>PC → GPU</source>
        <extracomment>The direction of a memory copy, beside its speed.</extracomment>
        <translation>PC → GPU</translation>
    </message>
    <message>
        <source>GPU → PC</source>
        <extracomment>The direction of a memory copy, beside its speed.</extracomment>
        <translation>GPU → PC</translation>
    </message>
    <message>
        <source>Within the GPU</source>
        <extracomment>The direction of a memory copy, beside its speed.</extracomment>
        <translation>GPU 内部</translation>
    </message>
    <message>
        <source>Waiting for administrator rights…</source>
        <translation>管理者権限の承認を待っています…</translation>
    </message>
    <message>
        <source>NVIDIA’s installer is running. This can take 15 minutes…</source>
        <translation>NVIDIA のインストーラーを実行しています。15 分ほどかかることがあります…</translation>
    </message>
    <message>
        <source>All changes were undone.</source>
        <translation>すべての変更を元に戻しました。</translation>
    </message>
    <message>
        <source>Some changes could not be undone. Fix the problems listed, then roll back again from the Home page or with “gpuready recover”.</source>
        <translation>元に戻せなかった変更があります。表示された問題を解決してから、ホーム画面または「gpuready recover」で、もう一度元に戻してください。</translation>
    </message>
    <message>
        <source>Set environment variables for CUDA %1</source>
        <extracomment>The name of a change. %1 is a version.</extracomment>
        <translation>CUDA %1 の環境変数の設定</translation>
    </message>
    <message>
        <source>Clearing the backups frees the space, but is permanent. These changes, and any before them, can then no longer be undone.</source>
        <translation>バックアップを削除すると空き容量が増えますが、復元はできません。これらの変更と、それ以前の変更は元に戻せなくなります。</translation>
    </message>
    <message>
        <source>Same folder as the calling file</source>
        <extracomment>Where a library was found: beside the file that loads it.</extracomment>
        <translation>呼び出し元と同じフォルダー</translation>
    </message>
    <message>
        <source>The CUDA version for this cuDNN is not known</source>
        <translation>この cuDNN がどの CUDA 用かを判別できません</translation>
    </message>
    <message>
        <source>The test after installation will show whether it works.</source>
        <translation>動作するかどうかは、インストール後のテストで確認できます。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit’s version is not known</source>
        <translation>CUDA Toolkit のバージョンを判別できません</translation>
    </message>
    <message>
        <source>No NVIDIA GPU of a known type was found. cuDNN can still be installed.</source>
        <translation>種類を判別できる NVIDIA の GPU が見つかりません。インストールは続行できます。</translation>
    </message>
    <message>
        <source>These cuDNN versions are compatible with this PC: %1</source>
        <extracomment>%1 is a list of versions.</extracomment>
        <translation>この PC に対応している cuDNN のバージョン: %1</translation>
    </message>
    <message>
        <source>Download the cuDNN version that your program needs, in its build for CUDA %2.</source>
        <extracomment>%2 is a CUDA version.</extracomment>
        <translation>お使いのプログラムに必要なバージョンの cuDNN (CUDA %2 用) をダウンロードしてください。</translation>
    </message>
    <message>
        <source>cuDNN is installed in a separate folder</source>
        <translation>cuDNN は専用のフォルダーにインストールします</translation>
    </message>
    <message>
        <source>The CUDA Toolkit’s files are managed by other software, so %1 is used instead.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>CUDA Toolkit のファイルは別のソフトウェアが管理しているため、代わりに %1 を使用します。</translation>
    </message>
    <message>
        <source>A shell startup file is read-only</source>
        <translation>シェルの設定ファイルが読み取り専用です</translation>
    </message>
    <message>
        <source>Add this line to the file yourself: %2</source>
        <extracomment>%2 is a line of shell code.</extracomment>
        <translation>次の行をご自身で追加してください: %2</translation>
    </message>
    <message>
        <source>Windows searches the system Path first, and that Path includes %1.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Windows はシステムの Path を先に検索しますが、そこに %1 が含まれています。</translation>
    </message>
    <message>
        <source>The settings are applied to all users</source>
        <translation>すべてのユーザーに対して設定します</translation>
    </message>
    <message>
        <source>An unprotected folder is added to the search path of all users</source>
        <translation>保護されていないフォルダーがすべてのユーザーの検索パスに追加されます</translation>
    </message>
    <message>
        <source>Standard users can change %1, so they could put a program there and make other users run it.</source>
        <extracomment>%1 is a folder. Standard users are those without administrator rights.</extracomment>
        <translation>%1 は標準ユーザーでも変更できるため、そこに置いたプログラムをほかのユーザーに実行させることができてしまいます。</translation>
    </message>
    <message>
        <source>This archive contains no headers</source>
        <translation>この圧縮ファイルにはヘッダーが含まれていません</translation>
    </message>
    <message>
        <source>No cuDNN is known to be compatible with CUDA %1 on this PC</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>この PC の CUDA %1 に対応している cuDNN の情報がありません</translation>
    </message>
    <message>
        <source>If you need cuDNN, try another CUDA version. No cuDNN version supports the oldest GPUs.</source>
        <translation>cuDNN が必要な場合は、別のバージョンの CUDA をお試しください。ごく初期の GPU には、対応する cuDNN がありません。</translation>
    </message>
    <message>
        <source>No response within %1 seconds</source>
        <extracomment>Why a test failed. %1 is a number.</extracomment>
        <translation>%1 秒以内に応答がありませんでした</translation>
    </message>
    <message>
        <source>The GPU test code could not be compiled</source>
        <translation>テスト用の GPU コードをコンパイルできませんでした</translation>
    </message>
    <message>
        <source>cuDNN was loaded from another location</source>
        <translation>別の場所の cuDNN が読み込まれました</translation>
    </message>
    <message>
        <source>%1 was loaded instead of the cuDNN in %2.</source>
        <extracomment>%1 is a file, %2 a folder.</extracomment>
        <translation>%2 の cuDNN ではなく、%1 が読み込まれました。</translation>
    </message>
    <message>
        <source>The model did not learn: its loss went from %1 to %2</source>
        <extracomment>%1 and %2 are numbers: the training loss at the start and at the end.</extracomment>
        <translation>モデルの学習が進みませんでした (損失: %1 → %2)</translation>
    </message>
    <message>
        <source>The framework gave the correct result, but did not use the GPU.</source>
        <translation>フレームワークは正しい結果を返しましたが、GPU は使用されませんでした。</translation>
    </message>
    <message>
        <source>This CUDA Toolkit has no nvcc</source>
        <translation>この CUDA Toolkit には nvcc がありません</translation>
    </message>
    <message>
        <source>The test code compiled, but there is no working GPU to run it</source>
        <translation>テスト用のコードはコンパイルできましたが、実行できる GPU がありません</translation>
    </message>
    <message>
        <source>Not needed for what you want to run</source>
        <translation>選択した用途には不要です</translation>
    </message>
    <message>
        <source>This library is not installed in the CUDA Toolkit</source>
        <translation>このライブラリは CUDA Toolkit にインストールされていません</translation>
    </message>
    <message>
        <source>This device is not a GPU, so it is tested only in the full self-test</source>
        <translation>このデバイスは GPU ではないため、完全なセルフテストでのみテストします</translation>
    </message>
    <message>
        <source>There is not enough free GPU memory</source>
        <translation>GPU の空きメモリが足りません</translation>
    </message>
    <message>
        <source>The cuDNN convolution test did not pass</source>
        <translation>cuDNN の畳み込みのテストに成功していません</translation>
    </message>
    <message>
        <source>It gave the correct results on %1, using %3.</source>
        <extracomment>%1 is the name of a GPU, %3 the path of a Python.</extracomment>
        <translation>%3 で実行し、%1 で正しい結果が得られました。</translation>
    </message>
    <message>
        <source>It gave the correct results on %1, but only with environment variables that a new terminal or an editor does not have.</source>
        <extracomment>%1 is the name of a GPU.</extracomment>
        <translation>%1 で正しい結果が得られましたが、新しいターミナルやエディターにはない環境変数に依存しています。</translation>
    </message>
    <message>
        <source>A test calculation gave the correct result on %1.</source>
        <extracomment>%1 is the name of a GPU.</extracomment>
        <translation>%1 でテスト計算を実行し、正しい結果が得られました。</translation>
    </message>
    <message>
        <source>CUDA, cuBLAS and cuDNN gave the correct results on %1.</source>
        <extracomment>%1 is the name of a GPU.</extracomment>
        <translation>%1 で CUDA、cuBLAS、cuDNN が正しい結果を返しました。</translation>
    </message>
    <message>
        <source>No test calculation has run on a GPU, so it is not yet known whether it works.</source>
        <translation>GPU でテスト計算を実行していないため、動作は未確認です。</translation>
    </message>
    <message>
        <source>OpenCL gave the correct result on the CPU. This does not show that CUDA or a GPU works.</source>
        <translation>OpenCL は CPU で正しい結果を返しました。CUDA や GPU の動作を確認したわけではありません。</translation>
    </message>
    <message>
        <source>This change would affect which libraries %1 loads, so that Python is set to use its compatible libraries.</source>
        <extracomment>%1 is the path of a Python.</extracomment>
        <translation>この変更は %1 が読み込むライブラリに影響するため、この Python が対応しているライブラリを使うように設定します。</translation>
    </message>
    <message>
        <source>Your builds continue to use %1, which has more features than %2.</source>
        <extracomment>%1 and %2 are the folders of two CUDA Toolkits.</extracomment>
        <translation>%2 より機能の多い %1 が、引き続きビルドに使われます。</translation>
    </message>
    <message>
        <source>Log out and in again afterward</source>
        <translation>完了後、ログアウトしてからログインし直してください</translation>
    </message>
    <message>
        <source>Until then, programs started from the desktop still use the old library path.</source>
        <translation>それまでは、デスクトップから起動するプログラムに古いライブラリパスが引き継がれます。</translation>
    </message>
    <message>
        <source>This nvcc cannot be given %1 through an environment variable. With CMake, this is set automatically.</source>
        <extracomment>%1 is one or more library folders.</extracomment>
        <translation>この nvcc には、環境変数で %1 を渡せません。CMake を使う場合は自動で設定されます。</translation>
    </message>
    <message>
        <source>Your LD_LIBRARY_PATH includes the CUDA Toolkit, so a cuDNN there would take priority over the one included with PyTorch and others. %1 is used instead.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>LD_LIBRARY_PATH に CUDA Toolkit が含まれているため、そこに cuDNN を置くと PyTorch などに同梱の cuDNN より優先されてしまいます。代わりに %1 を使用します。</translation>
    </message>
    <message>
        <source>%1 was only found in the current folder, not specified, so it was not run</source>
        <extracomment>%1 is the folder of a Python environment.</extracomment>
        <translation>%1 は現在のフォルダーで見つかっただけで、指定されていないため実行していません</translation>
    </message>
    <message>
        <source>If you trust this Python, specify it with --python.</source>
        <translation>この Python を信頼できる場合は、--python で指定してください。</translation>
    </message>
    <message>
        <source>This is not an installation problem</source>
        <translation>これはインストールの問題ではありません</translation>
    </message>
    <message>
        <source>Not recognized</source>
        <extracomment>A notice: the pasted error matches no known problem.</extracomment>
        <translation>判別できませんでした</translation>
    </message>
    <message>
        <source>You will be asked once for administrator rights.</source>
        <translation>管理者権限を 1 回求められます。</translation>
    </message>
    <message>
        <source>Nothing in the files of %1 prevents it from using the GPU</source>
        <extracomment>%1 is the name of a program.</extracomment>
        <translation>%1 のファイルに、GPU の使用を妨げる問題は見つかりませんでした</translation>
    </message>
    <message>
        <source>The files were only read, and the program was not tested. To be sure, start it: %2</source>
        <extracomment>%2 is the path of the program or its launcher.</extracomment>
        <translation>ファイルを読み取っただけで、プログラムはテストしていません。確認するには起動してください: %2</translation>
    </message>
    <message>
        <source>Its files contain no GPU code and refer to no NVIDIA library. It may use the CPU, use the GPU in another way, or download its GPU code later.</source>
        <translation>ファイルに GPU コードも NVIDIA のライブラリへの参照も含まれていません。CPU を使うか、別の方法で GPU を使うか、GPU コードを後からダウンロードする可能性があります。</translation>
    </message>
    <message>
        <source>They are managed by conda or the system, are shared with other environments, or are read-only.</source>
        <translation>conda やシステムが管理しているか、ほかの環境と共用されているか、読み取り専用のパッケージです。</translation>
    </message>
    <message>
        <source>Packages are changed only in a program that you specify</source>
        <translation>パッケージの変更は、プログラムを指定した場合にだけ行います</translation>
    </message>
    <message>
        <source>Remove from group</source>
        <extracomment>An action in the list of changes: a user is removed from a Linux group.</extracomment>
        <translation>グループから削除</translation>
    </message>
    <message>
        <source>Add to group</source>
        <extracomment>An action in the list of changes: a user is added to a Linux group.</extracomment>
        <translation>グループに追加</translation>
    </message>
    <message>
        <source>Packages and files that you added to this environment are kept.</source>
        <translation>この環境に後から追加したパッケージやファイルは残ります。</translation>
    </message>
    <message>
        <source>Removed from %1: %2</source>
        <extracomment>%1 is an environment variable, %2 the folders that it no longer lists.</extracomment>
        <translation>%1 から除外: %2</translation>
    </message>
    <message>
        <source>Environment variables (Windows is notified)</source>
        <extracomment>Follows “Refresh:” in the list of changes.</extracomment>
        <translation>環境変数 (Windows に変更を通知)</translation>
    </message>
    <message>
        <source>Problem numbers</source>
        <extracomment>A label and a column heading: the numbers of the problems found.</extracomment>
        <translation>問題番号</translation>
    </message>
    <message>
        <source>Not specified</source>
        <extracomment>Shown for “What to run” when nothing is chosen.
----------
The first choice in the “What to run” list.</extracomment>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Not tested</source>
        <extracomment>The result of a check: no test has shown that it works.</extracomment>
        <translation>未テスト</translation>
    </message>
    <message>
        <source>Created on %1 by gpuready %2. Names are masked, and any commands are for that PC.</source>
        <extracomment>Said of a report. %1 is a date and time, %2 a version.</extracomment>
        <translation>%1 に gpuready %2 で作成されました。名前は伏せ字になっています。コマンドはその PC で実行するためのものです。</translation>
    </message>
    <message>
        <source>No problem found, but not tested</source>
        <translation>問題なし (未テスト)</translation>
    </message>
    <message>
        <source>Created</source>
        <extracomment>A column heading: the date and time of a report.</extracomment>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Open gpuready, and choose “Support”.</source>
        <translation>gpuready を開き、「サポート」を選んでください。</translation>
    </message>
    <message>
        <source>Continue with the highlighted button, accept NVIDIA’s licenses, and choose “Install”.</source>
        <translation>色の付いたボタンで先へ進み、NVIDIA のライセンスに同意して、「インストール」を選んでください。</translation>
    </message>
    <message>
        <source>In gpuready, choose “Check again”. If gpuready was closed, choose “Check this PC”, and under “What to run” choose: %1</source>
        <extracomment>%1 is what the user wants to run, such as PyTorch.</extracomment>
        <translation>gpuready で「再チェック」を選んでください。閉じていた場合は「この PC をチェック」を選び、「用途」で次を選んでください: %1</translation>
    </message>
    <message>
        <source>In gpuready, choose “Check again”, or “Check this PC” if gpuready was closed.</source>
        <translation>gpuready で「再チェック」を選んでください。閉じていた場合は「この PC をチェック」を選んでください。</translation>
    </message>
    <message>
        <source>This problem number is no longer listed: %1</source>
        <extracomment>%1 is one or more problem numbers.</extracomment>
        <translation>次の問題番号が表示されなくなります: %1</translation>
    </message>
    <message>
        <source>Each command ends without an error.</source>
        <translation>どのコマンドもエラーなしで終了します。</translation>
    </message>
    <message>
        <source>“%1” is not a valid value for --%2.</source>
        <extracomment>%1 is the value that was typed, %2 an option’s name.</extracomment>
        <translation>「%1」は --%2 に指定できない値です。</translation>
    </message>
    <message>
        <source>You must specify %1.</source>
        <extracomment>%1 is a missing option or argument, such as “--for GOAL” or “DIR”.</extracomment>
        <translation>%1 の指定が必要です。</translation>
    </message>
    <message>
        <source>An option is missing its value, or has a value but takes none.</source>
        <translation>オプションの値が指定されていないか、値を取らないオプションに値が指定されています。</translation>
    </message>
    <message>
        <source>Not valid here: %1</source>
        <extracomment>%1 is one or more options or words typed on the command line.</extracomment>
        <translation>ここでは指定できません: %1</translation>
    </message>
    <message>
        <source>Fixed</source>
        <extracomment>A tag in brackets before the title of a problem that was just fixed.</extracomment>
        <translation>修正しました</translation>
    </message>
    <message>
        <source>This archive contains no license text. NVIDIA’s terms are at %1</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>この圧縮ファイルにはライセンスの本文が含まれていません。NVIDIA の利用条件: %1</translation>
    </message>
    <message>
        <source>Do you accept NVIDIA’s license for cuDNN?</source>
        <translation>NVIDIA の cuDNN ライセンスに同意しますか?</translation>
    </message>
    <message>
        <source>The files would be installed in %1.</source>
        <extracomment>%1 is a folder. Shown in a dry run, which installs nothing.</extracomment>
        <translation>ファイルのインストール先は %1 になります。</translation>
    </message>
    <message>
        <source>These items will be removed permanently. Your own files in them are kept.</source>
        <translation>以下の項目を完全に削除します。中に保存したご自身のファイルは残ります。</translation>
    </message>
    <message>
        <source>The project was created in %1. See its README.md for how to build it.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>プロジェクトを %1 に作成しました。ビルド方法は README.md をご覧ください。</translation>
    </message>
    <message>
        <source>To ask for support, save a report: %1</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>サポートを受けるには、レポートを保存してください: %1</translation>
    </message>
    <message>
        <source>Continue?</source>
        <extracomment>A yes-or-no question in the terminal, before changes are made.</extracomment>
        <translation>続行しますか?</translation>
    </message>
    <message>
        <source>The PC stays as it is now, partly changed, and the backups are kept.</source>
        <translation>PC は途中まで変更された現在の状態のままになり、バックアップは残ります。</translation>
    </message>
    <message>
        <source>Finish the interrupted change? If not, you can undo it.</source>
        <translation>中断された変更を最後まで実行しますか? 実行しない場合は、変更を元に戻せます。</translation>
    </message>
    <message>
        <source>Do you accept these licenses?</source>
        <translation>これらのライセンスに同意しますか?</translation>
    </message>
    <message>
        <source>Take the folder to the other PC, and run this command there:</source>
        <translation>このフォルダーを対象の PC に移し、その PC で次のコマンドを実行してください:</translation>
    </message>
    <message>
        <source>The catalog dated %1 lists %2 downloads.</source>
        <extracomment>%1 is a date, %2 a count.</extracomment>
        <translation>%1 時点のカタログには、ダウンロード項目が %2 件あります。</translation>
    </message>
    <message>
        <source>A report cannot be overwritten: %1</source>
        <extracomment>%1 is a file’s path. A refusal: nothing was written.</extracomment>
        <translation>レポートは上書きできません: %1</translation>
    </message>
    <message>
        <source>That PC has no problem that a fix code can fix.</source>
        <translation>その PC には、修正コードで修正できる問題はありません。</translation>
    </message>
    <message>
        <source>This is everything that the file will contain. Save it?</source>
        <translation>ファイルに保存される内容は以上です。保存しますか?</translation>
    </message>
    <message>
        <source>The Python environment to use.</source>
        <translation>対象の Python 環境を指定します。</translation>
    </message>
    <message>
        <source>The target program or project, or its folder.</source>
        <translation>対象のプログラムやプロジェクト、またはそのフォルダーを指定します。</translation>
    </message>
    <message>
        <source>Assume a PC with this GPU and nothing set up.</source>
        <translation>この GPU を搭載した未セットアップの PC を想定します。</translation>
    </message>
    <message>
        <source>The assumed PC’s operating system.</source>
        <extracomment>Help for --os, which goes with --gpu.</extracomment>
        <translation>想定する PC の OS を指定します。</translation>
    </message>
    <message>
        <source>The assumed PC’s NVIDIA driver (default: the newest that supports its GPU).</source>
        <translation>想定する PC の NVIDIA ドライバーを指定します (既定: その GPU に対応する最新バージョン)。</translation>
    </message>
    <message>
        <source>Choose only what can be installed without an administrator password.</source>
        <translation>管理者のパスワードなしでインストールできる項目だけを選びます。</translation>
    </message>
    <message>
        <source>Get NVIDIA’s files, or a bundle’s packages, from this location.</source>
        <translation>NVIDIA のファイルやバンドルのパッケージを、この場所から取得します。</translation>
    </message>
    <message>
        <source>Make the Python environment, but install CUDA and cuDNN for the whole PC.</source>
        <translation>Python 環境を作成し、CUDA と cuDNN は PC 全体用にインストールします。</translation>
    </message>
    <message>
        <source>Make the Python environment in this new or empty folder.</source>
        <translation>指定した新規フォルダーまたは空のフォルダーに Python 環境を作成します。</translation>
    </message>
    <message>
        <source>Print commands that apply to this shell only, and change nothing.</source>
        <translation>このシェルだけで使うコマンドを表示し、何も変更しません。</translation>
    </message>
    <message>
        <source>The shell to print the commands for: sh, fish, cmd or powershell.</source>
        <translation>コマンドの対象のシェル (sh、fish、cmd、powershell) を指定します。</translation>
    </message>
    <message>
        <source>Only inspect: do not start the driver, a shell or any test.</source>
        <translation>調べるだけで、ドライバー、シェル、テストは起動しません。</translation>
    </message>
    <message>
        <source>Also test the math libraries and the free memory, on every GPU.</source>
        <translation>すべての GPU で、数学ライブラリと空きメモリもテストします。</translation>
    </message>
    <message>
        <source>Check the settings that a new terminal would have, as the wizard does.</source>
        <translation>ウィザードと同じく、新しいターミナルに適用される設定をチェックします。</translation>
    </message>
    <message>
        <source>Use the PC in this report instead of this PC.</source>
        <translation>この PC ではなく、指定したレポートの PC を対象にします。</translation>
    </message>
    <message>
        <source>A fix code from support staff.</source>
        <translation>サポート担当者から伝えられた修正コードを指定します。</translation>
    </message>
    <message>
        <source>The user’s language, to show beside yours (default: the report’s language).</source>
        <translation>並べて表示するユーザーの言語を指定します (既定: レポートの言語)。</translation>
    </message>
    <message>
        <source>A cuDNN archive that you already have, or the folder that it was unpacked to.</source>
        <translation>お手持ちの cuDNN の圧縮ファイル、またはその展開先のフォルダーを指定します。</translation>
    </message>
    <message>
        <source>An amdgpu-pro archive to review.</source>
        <translation>内容を確認する amdgpu-pro の圧縮ファイルを指定します。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit’s folder (default: CUDA_PATH, CUDA_HOME or the active CUDA Toolkit).</source>
        <translation>CUDA Toolkit のフォルダーを指定します (既定: CUDA_PATH、CUDA_HOME、または使用中の CUDA Toolkit)。</translation>
    </message>
    <message>
        <source>Whose settings to change (default: only yours, where possible).</source>
        <translation>設定を変更する対象を指定します (既定: 可能な場合は現在のユーザーのみ)。</translation>
    </message>
    <message>
        <source>Accept the licenses of the downloads: CUDA, cuDNN, Python and its runtime.</source>
        <translation>ダウンロード項目 (CUDA、cuDNN、Python とそのランタイム) のライセンスに同意します。</translation>
    </message>
    <message>
        <source>Do not run the tests after installing.</source>
        <translation>インストール後のテストを実行しません。</translation>
    </message>
    <message>
        <source>Time limit per test (default: 60). Frameworks get five times as long.</source>
        <translation>各テストの制限時間を指定します (既定: 60)。フレームワークのテストでは 5 倍になります。</translation>
    </message>
    <message>
        <source>Finish the interrupted change instead of undoing it.</source>
        <translation>中断された変更を、元に戻さずに最後まで実行します。</translation>
    </message>
    <message>
        <source>Leave a change unfinished if it can be neither finished nor undone.</source>
        <translation>完了することも元に戻すこともできない変更を、未完了のままにします。</translation>
    </message>
    <message>
        <source>Delete the backups. Those changes can then no longer be undone.</source>
        <translation>バックアップを削除します。対象の変更は元に戻せなくなります。</translation>
    </message>
    <message>
        <source>Continue without asking.</source>
        <extracomment>Help for --yes.</extracomment>
        <translation>確認せずに続行します。</translation>
    </message>
    <message>
        <source>The display language (default: the system language).</source>
        <translation>表示言語を指定します (既定: システムの言語)。</translation>
    </message>
    <message>
        <source>Check and test this PC or one program, and show whether it is ready.</source>
        <translation>この PC または 1 つのプログラムをチェックしてテストし、準備ができているかを表示します。</translation>
    </message>
    <message>
        <source>Show which versions are compatible, and why.</source>
        <translation>対応しているバージョンとその理由を表示します。</translation>
    </message>
    <message>
        <source>Download and install everything for what you want to run, set the environment, and test it.</source>
        <translation>用途に必要な項目をダウンロードしてインストールし、環境を設定してテストします。</translation>
    </message>
    <message>
        <source>Remove items that gpuready installed. Your own files in them are kept.</source>
        <translation>gpuready でインストールした項目を削除します。中に保存したご自身のファイルは残ります。</translation>
    </message>
    <message>
        <source>Open Jupyter in an environment that gpuready made, installing Jupyter first if needed.</source>
        <translation>gpuready で作成した環境で Jupyter を開きます。必要な場合は、先に Jupyter をインストールします。</translation>
    </message>
    <message>
        <source>List the installed CUDA Toolkits, or switch to one.</source>
        <translation>インストール済みの CUDA Toolkit を一覧表示するか、切り替えます。</translation>
    </message>
    <message>
        <source>Download the files that an offline PC needs into a folder.</source>
        <translation>オフラインの PC に必要なファイルをフォルダーにダウンロードします。</translation>
    </message>
    <message>
        <source>Run every GPU test, including one built by nvcc.</source>
        <translation>nvcc でビルドするテストを含め、すべての GPU テストを実行します。</translation>
    </message>
    <message>
        <source>Start a CUDA or OpenCL project, or a build of TensorFlow for an old GPU.</source>
        <translation>CUDA や OpenCL のプロジェクト、または古い GPU 向けの TensorFlow のビルドを始めます。</translation>
    </message>
    <message>
        <source>Fix the problems that a check finds, or show how to fix them.</source>
        <translation>チェックで見つかった問題を修正するか、修正方法を表示します。</translation>
    </message>
    <message>
        <source>Show the likely causes of an error, from its message or a log.</source>
        <translation>エラーメッセージやログから、考えられる原因を表示します。</translation>
    </message>
    <message>
        <source>Undo the latest change.</source>
        <translation>直前の変更を元に戻します。</translation>
    </message>
    <message>
        <source>Undo or finish an interrupted change.</source>
        <translation>中断された変更を元に戻すか、最後まで実行します。</translation>
    </message>
    <message>
        <source>List the backups of finished changes, with their sizes.</source>
        <translation>完了した変更のバックアップを、サイズとともに一覧表示します。</translation>
    </message>
    <message>
        <source>Save a report for support staff, as .json, .html or .md.</source>
        <translation>サポート担当者に渡すレポートを .json、.html、.md のいずれかで保存します。</translation>
    </message>
    <message>
        <source>Show the steps for each problem, and what you should see after each step.</source>
        <translation>問題ごとの手順と、各手順の後に表示されるはずの内容を示します。</translation>
    </message>
    <message>
        <source>Look up a problem number or a fix code, or search the known problems.</source>
        <translation>問題番号や修正コードの意味を調べたり、既知の問題を検索したりします。</translation>
    </message>
    <message>
        <source>Library load order</source>
        <extracomment>A heading over the places where each library is found, in search order.</extracomment>
        <translation>ライブラリの読み込み順序</translation>
    </message>
    <message>
        <source>The environment that has the framework</source>
        <translation>フレームワークが入っている環境</translation>
    </message>
    <message>
        <source>License</source>
        <extracomment>The name of the box that shows cuDNN’s license text.</extracomment>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>I &amp;accept NVIDIA’s license for cuDNN</source>
        <translation>NVIDIA の cuDNN ライセンスに同意します(&amp;A)</translation>
    </message>
    <message>
        <source>If you accept, the library is loaded once to find out which CUDA version it is for.</source>
        <translation>同意すると、どのバージョンの CUDA 用かを調べるためにライブラリを 1 回読み込みます。</translation>
    </message>
    <message>
        <source>I &amp;accept these licenses</source>
        <translation>これらのライセンスに同意します(&amp;A)</translation>
    </message>
    <message>
        <source>Install from a local folder…</source>
        <extracomment>A button: take the files from a folder instead of downloading them.</extracomment>
        <translation>ローカルフォルダーからインストール...</translation>
    </message>
    <message>
        <source>The environment will be made in: %1</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>環境の作成先: %1</translation>
    </message>
    <message>
        <source>Choose the cuDNN archive for CUDA %1. Compatible archives in your Downloads folder are listed.</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>CUDA %1 用の cuDNN の圧縮ファイルを選択してください。対応しているファイルがダウンロードフォルダーにあれば表示されます。</translation>
    </message>
    <message>
        <source>No administrator rights are needed.</source>
        <translation>管理者権限は必要ありません。</translation>
    </message>
    <message>
        <source>Missing components must be downloaded</source>
        <translation>不足しているコンポーネントをダウンロードする必要があります</translation>
    </message>
    <message>
        <source>Setup will fix this.</source>
        <translation>この問題はセットアップで修正されます。</translation>
    </message>
    <message>
        <source>Reports from several PCs</source>
        <extracomment>A page’s title.</extracomment>
        <translation>複数の PC のレポート</translation>
    </message>
    <message>
        <source>As in each report</source>
        <extracomment>The first choice in the “What to run” list, for reports from several PCs.</extracomment>
        <translation>各レポートの用途</translation>
    </message>
    <message>
        <source>Recommended version</source>
        <extracomment>The first choice in a list of versions: the best one for this PC.</extracomment>
        <translation>推奨バージョン</translation>
    </message>
    <message>
        <source>This version is currently in use.</source>
        <extracomment>Beside the CUDA Toolkit that programs use now.</extracomment>
        <translation>現在使用中のバージョンです。</translation>
    </message>
    <message>
        <source>Your choice will be kept after the PC restarts.</source>
        <translation>選択した内容は、PC の再起動後も保持されます。</translation>
    </message>
    <message>
        <source>A request for your IT department</source>
        <translation>IT 部門への依頼文</translation>
    </message>
    <message>
        <source>Your choice decides what is installed and tested.</source>
        <translation>選択した用途に合わせて、インストールとテストの内容が決まります。</translation>
    </message>
    <message>
        <source>Read this aloud to support staff</source>
        <translation>サポート担当者に、この内容を読み上げてください</translation>
    </message>
    <message>
        <source>If you were given a code, type it here. You can review the changes before they are made.</source>
        <translation>コードを伝えられた場合は、ここに入力してください。変更の前に内容を確認できます。</translation>
    </message>
    <message>
        <source>Support</source>
        <extracomment>A button and a page’s title, for both users and support staff.</extracomment>
        <translation>サポート</translation>
    </message>
    <message>
        <source>This is everything that the file will contain. Names and IDs are masked, and nothing is sent anywhere.</source>
        <translation>ファイルに保存される内容のすべてです。名前や ID は伏せ字になります。外部には何も送信されません。</translation>
    </message>
    <message>
        <source>Support staff see the same steps, with the same numbers.</source>
        <translation>サポート担当者にも、同じ手順が同じ番号で表示されます。</translation>
    </message>
    <message>
        <source>Continue the change</source>
        <extracomment>A button and a page’s title: run the rest of an interrupted change.</extracomment>
        <translation>変更を続行</translation>
    </message>
    <message>
        <source>The setup of %1 was waiting for a driver update</source>
        <extracomment>%1 is a framework or CUDA, such as “PyTorch 2.5”.</extracomment>
        <translation>%1 のセットアップは、ドライバーの更新待ちになっていました</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button. Resumes what was paused.</extracomment>
        <translation>続行</translation>
    </message>
    <message>
        <source>Files replaced by finished changes are kept so that you can undo those changes.</source>
        <translation>完了した変更で置き換えられたファイルは、元に戻せるように保管されています。</translation>
    </message>
    <message>
        <source>&amp;Keep the backups</source>
        <extracomment>A button.</extracomment>
        <translation>バックアップを残す(&amp;K)</translation>
    </message>
    <message>
        <source>Jupyter is downloaded from PyPI. Packages that are already installed are not changed.</source>
        <translation>Jupyter を PyPI からダウンロードします。インストール済みのパッケージは変更しません。</translation>
    </message>
    <message>
        <source>Type a problem number, a fix code, or words in English, Japanese or Korean.</source>
        <translation>問題番号、修正コード、または日本語・英語・韓国語のキーワードを入力してください。</translation>
    </message>
    <message>
        <source>These problems also match: %1</source>
        <extracomment>%1 is a list of problem numbers.</extracomment>
        <translation>次の問題も一致します: %1</translation>
    </message>
    <message>
        <source>Save for &amp;printing…</source>
        <extracomment>A button. Saves the page as an HTML file.</extracomment>
        <translation>印刷用に保存(&amp;P)...</translation>
    </message>
    <message>
        <source>This is what was found. Each component needs the one on its left.</source>
        <translation>検出結果です。各コンポーネントには、左隣のコンポーネントが必要です。</translation>
    </message>
    <message>
        <source>The project was built and ran successfully</source>
        <translation>プロジェクトのビルドと実行に成功しました</translation>
    </message>
    <message>
        <source>All build requirements are met</source>
        <translation>ビルドの要件をすべて満たしています</translation>
    </message>
    <message>
        <source>The project is configured for this PC’s GPU, CUDA Toolkit and compiler.</source>
        <translation>この PC の GPU、CUDA Toolkit、コンパイラーに合わせてプロジェクトを設定します。</translation>
    </message>
    <message>
        <source>&amp;Check requirements</source>
        <extracomment>A button. Checks what a build of TensorFlow needs, without building.</extracomment>
        <translation>要件を確認(&amp;C)</translation>
    </message>
    <message>
        <source>The user types this code on the “Support” page, and reviews the changes there.</source>
        <translation>ユーザーは「サポート」画面でこのコードを入力し、変更内容を確認します。</translation>
    </message>
    <message>
        <source>Check for another program</source>
        <extracomment>The label of a list: check a report’s PC for another framework.</extracomment>
        <translation>別のプログラム向けにチェック</translation>
    </message>
    <message>
        <source>Both PCs are checked for running the same program.</source>
        <translation>2 台の PC を、同じプログラムを実行する前提でチェックしています。</translation>
    </message>
    <message>
        <source>Test calculations run on the GPU, and the results are checked.</source>
        <translation>GPU でテスト計算を実行し、結果を確認します。</translation>
    </message>
    <message>
        <source>The environment was made, but is not confirmed to work on the GPU</source>
        <translation>環境は作成しましたが、GPU での動作は確認できていません</translation>
    </message>
    <message>
        <source>File locations</source>
        <extracomment>A heading over the paths where a new terminal finds CUDA’s files.</extracomment>
        <translation>ファイルの場所</translation>
    </message>
    <message>
        <source>Set environment variables for:</source>
        <extracomment>Followed by two radio buttons: this user, or all users.</extracomment>
        <translation>環境変数の設定対象:</translation>
    </message>
    <message>
        <source>If you cancel, or anything fails, all changes are undone.</source>
        <translation>キャンセルした場合や失敗した場合は、すべての変更を元に戻します。</translation>
    </message>
    <message>
        <source>Switch for every new terminal and program, or copy commands for one terminal only.</source>
        <translation>これから開くすべてのターミナルとプログラムで切り替えるか、1 つのターミナルだけで使うコマンドをコピーします。</translation>
    </message>
    <message>
        <source>Switch to this version…</source>
        <extracomment>A button beside a CUDA Toolkit.</extracomment>
        <translation>このバージョンに切り替える...</translation>
    </message>
    <message>
        <source>To stop Jupyter, open its “File” menu and choose “Shut Down”.</source>
        <translation>終了するには、Jupyter の「File」メニューから「Shut Down」を選択してください。</translation>
    </message>
    <message>
        <source>The sample ran. You can edit and use its file freely:</source>
        <translation>サンプルを実行しました。このファイルは自由に編集して使えます:</translation>
    </message>
    <message>
        <source>Will be loaded</source>
        <extracomment>A tag on the library file that programs load, out of several with the same name.</extracomment>
        <translation>読み込み対象</translation>
    </message>
    <message>
        <source>The app’s Python environment was not found</source>
        <translation>アプリの Python 環境が見つかりません</translation>
    </message>
    <message>
        <source>%1 could not be checked without it.</source>
        <extracomment>%1 is a framework, such as &quot;PyTorch&quot;.</extracomment>
        <translation>そのため、%1 を確認できませんでした。</translation>
    </message>
    <message>
        <source>Check the launcher or the Python environment that you start the app with. If it has no environment yet, create one with “Set up this PC”.</source>
        <translation>アプリの起動に使用しているランチャーまたは Python 環境を指定して確認してください。環境がまだない場合は、「この PC をセットアップ」で作成してください。</translation>
    </message>
    <message>
        <source>The launcher has an option that turns CUDA off</source>
        <translation>ランチャーに CUDA を無効にするオプションがあります</translation>
    </message>
    <message>
        <source>The app does not use CUDA when it is started with: %1</source>
        <extracomment>%1 is one or more command-line options, such as &quot;--cpu&quot;.</extracomment>
        <translation>次のオプションを付けて起動すると、アプリは CUDA を使用しません: %1</translation>
    </message>
    <message>
        <source>Remove the option from the launcher or from a script that it calls, or use the app’s launcher for NVIDIA GPUs.</source>
        <translation>ランチャー、またはランチャーが呼び出すスクリプトからこのオプションを削除するか、アプリの NVIDIA GPU 用ランチャーを使用してください。</translation>
    </message>
    <message>
        <source>The log of the failed test points to this cause.</source>
        <translation>失敗したテストのログから、これが原因と考えられます。</translation>
    </message>
    <message>
        <source>Still there</source>
        <extracomment>A label before a problem that both of two reports show.</extracomment>
        <translation>未解決</translation>
    </message>
    <message>
        <source>New problem</source>
        <extracomment>A label before a problem that only the second of two reports shows.</extracomment>
        <translation>新しい問題</translation>
    </message>
    <message>
        <source>Gone</source>
        <extracomment>A label before a problem that only the first of two reports shows.</extracomment>
        <translation>解消済み</translation>
    </message>
    <message>
        <source>The first line says whether the fix worked.</source>
        <translation>修正できたかどうかが 1 行目に表示されます。</translation>
    </message>
    <message>
        <source>Problem numbers below 1000 are problems with the PC, and the rest are gpuready’s own messages. “…” stands for a value on the user’s screen.</source>
        <translation>1000 未満の問題番号は PC の問題、それ以外は gpuready 自身のメッセージです。「…」の部分には、ユーザーの画面に表示されている値が入ります。</translation>
    </message>
    <message>
        <source>Ask for the .json file from “Save a report”. A web page or a forum post cannot be opened here.</source>
        <translation>「レポートを保存」で作成した .json ファイルを送ってもらってください。Web ページやフォーラム用の文章は、ここでは開けません。</translation>
    </message>
    <message>
        <source>This zip file contains no report</source>
        <translation>この zip ファイルにはレポートが入っていません</translation>
    </message>
    <message>
        <source>This zip file contains more than one report</source>
        <translation>この zip ファイルには複数のレポートが入っています</translation>
    </message>
    <message>
        <source>Extract it, and then open one report or the whole folder.</source>
        <translation>展開してから、レポートを 1 つ開くか、フォルダーごと開いてください。</translation>
    </message>
    <message>
        <source>(Add --verbose to see the whole log.)</source>
        <translation>(ログ全体を表示するには --verbose を付けてください。)</translation>
    </message>
    <message>
        <source>Next, run: %1</source>
        <extracomment>The last line of an answer in the terminal. %1 is the command to run next.</extracomment>
        <translation>次に実行するコマンド: %1</translation>
    </message>
    <message>
        <source>%1 will be installed in %2</source>
        <extracomment>%1 is a list such as “CUDA 12.6, cuDNN 9.5”, and %2 a folder.</extracomment>
        <translation>%1 を次の場所にインストールします: %2</translation>
    </message>
    <message>
        <source>A suitable Python will be downloaded. Any Python that you already have stays as it is.</source>
        <translation>適切なバージョンの Python をダウンロードします。既存の Python は変更しません。</translation>
    </message>
    <message>
        <source>A Python environment for %1 will be made in %2</source>
        <extracomment>%1 is a framework, such as “PyTorch 2.5”, or a project’s name. %2 is a folder.</extracomment>
        <translation>%1 用の Python 環境を次の場所に作成します: %2</translation>
    </message>
    <message>
        <source>Files that you cannot read now will become readable for all users.</source>
        <translation>現在読み取れないファイルを、すべてのユーザーが読み取れるようにします。</translation>
    </message>
    <message>
        <source>Your account will be added to the group “%1”.</source>
        <extracomment>%1 is the name of a group of users on Linux.</extracomment>
        <translation>お使いのアカウントをグループ「%1」に追加します。</translation>
    </message>
    <message>
        <source>A part of the NVIDIA driver will be restarted.</source>
        <translation>NVIDIA ドライバーの一部を再起動します。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>%1 is a list of names, and %2 the number of those that are not shown.</extracomment>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>These Python packages will be installed: %1</source>
        <translation>次の Python パッケージをインストールします: %1</translation>
    </message>
    <message>
        <source>These files will be taken out and kept as a backup: %1</source>
        <translation>次のファイルを取り除き、バックアップとして保管します: %1</translation>
    </message>
    <message>
        <source>These files will be added or changed: %1</source>
        <translation>次のファイルを追加または変更します: %1</translation>
    </message>
    <message>
        <source>These environment variables will change: %1</source>
        <translation>次の環境変数を変更します: %1</translation>
    </message>
    <message>
        <source>The folders where the system looks for libraries will change.</source>
        <translation>システムがライブラリを検索するフォルダーを変更します。</translation>
    </message>
    <message>
        <source>No environment variables will change.</source>
        <translation>環境変数は変更しません。</translation>
    </message>
    <message>
        <source>What this change added will be removed, and what it replaced will be restored.</source>
        <translation>この変更で追加したものを削除し、置き換えたものを元に戻します。</translation>
    </message>
    <message>
        <source>These environment variables will be restored: %1</source>
        <translation>次の環境変数を元に戻します: %1</translation>
    </message>
    <message>
        <source>The fix worked: the problems are gone, and the PC is ready</source>
        <translation>修正できました。問題は解消され、PC の準備が整っています</translation>
    </message>
    <message>
        <source>The problems are gone, but no test has shown yet that the PC is ready</source>
        <translation>問題は解消されましたが、PC が使える状態かどうかはまだテストで確認されていません</translation>
    </message>
    <message>
        <source>These problems remain: %1</source>
        <extracomment>The result of comparing two reports. %1 is a list of problem numbers.</extracomment>
        <translation>次の問題が残っています: %1</translation>
    </message>
    <message>
        <source>These problems are new: %1</source>
        <extracomment>The result of comparing two reports. %1 is a list of problem numbers.</extracomment>
        <translation>次の問題が新たに見つかりました: %1</translation>
    </message>
    <message>
        <source>Neither report shows a problem</source>
        <translation>どちらのレポートにも問題はありません</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <extracomment>%1 is the command, option or framework name that is closest to a mistyped one.</extracomment>
        <translation>もしかして: %1</translation>
    </message>
    <message>
        <source>Other matches</source>
        <extracomment>A heading over further results of a search.</extracomment>
        <translation>その他の候補</translation>
    </message>
    <message>
        <source>Other problems (%1)</source>
        <extracomment>A heading that opens to show them. %1 is how many there are.</extracomment>
        <translation>その他の問題 (%1 件)</translation>
    </message>
    <message>
        <source>To continue, read and accept the licenses.</source>
        <translation>続行するには、ライセンスを読んで同意してください。</translation>
    </message>
    <message>
        <source>Options and details</source>
        <extracomment>A heading that opens to choices that most people need not make.</extracomment>
        <translation>オプションと詳細</translation>
    </message>
    <message>
        <source>Nothing has changed yet. Whatever is replaced is backed up first.</source>
        <translation>まだ何も変更していません。置き換えるものは、先にバックアップします。</translation>
    </message>
    <message>
        <source>This will fix:</source>
        <extracomment>A heading over the problems that a fix is for.</extracomment>
        <translation>修正する問題:</translation>
    </message>
    <message>
        <source>What will change</source>
        <extracomment>A heading over a few sentences.</extracomment>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>%1 (already installed)</source>
        <extracomment>In a list of frameworks. %1 is one with its version, such as “PyTorch 2.5”.</extracomment>
        <translation>%1 (インストール済み)</translation>
    </message>
    <message>
        <source>ComfyUI and Stable Diffusion WebUI have their own PyTorch. If you use one of them, check it instead.</source>
        <translation>ComfyUI や Stable Diffusion WebUI は専用の PyTorch を使います。これらをお使いの場合は、代わりにそのアプリをチェックしてください。</translation>
    </message>
    <message>
        <source>Why these versions</source>
        <extracomment>A heading that opens to show the reasons for the recommended versions.</extracomment>
        <translation>このバージョンを選んだ理由</translation>
    </message>
    <message>
        <source>This page checks again by itself when the driver changes.</source>
        <translation>ドライバーが変更されると、このページは自動的に再チェックします。</translation>
    </message>
    <message>
        <source>Which CUDA Toolkit to use</source>
        <extracomment>A heading that opens to a choice among the installed CUDA Toolkits and a new one.</extracomment>
        <translation>使用する CUDA Toolkit</translation>
    </message>
    <message>
        <source>Cancel this setup</source>
        <extracomment>A button. Forgets a setup that was waiting.</extracomment>
        <translation>セットアップを中止</translation>
    </message>
    <message>
        <source>Choose what you want to run on the GPU, and get everything that it needs.</source>
        <translation>GPU で実行したいものを選ぶと、必要なものがすべてそろいます。</translation>
    </message>
    <message>
        <source>Find out why a program such as ComfyUI fails or does not use the GPU, and fix it.</source>
        <translation>ComfyUI などのプログラムが動かない原因や GPU を使わない原因を調べて、修正します。</translation>
    </message>
    <message>
        <source>Talk to support staff, use a fix code, or save and open reports.</source>
        <translation>サポート担当者への相談、修正コードの入力、レポートの保存と表示を行います。</translation>
    </message>
    <message>
        <source>To free disk space, remove what you no longer need.</source>
        <translation>ディスクの空き容量を増やすには、不要なものを削除してください。</translation>
    </message>
    <message>
        <source>History and undo</source>
        <extracomment>A heading that opens to show the changes that gpuready has made.</extracomment>
        <translation>履歴と元に戻す操作</translation>
    </message>
    <message>
        <source>What will be removed</source>
        <extracomment>A heading over a list of installed items.</extracomment>
        <translation>削除する項目</translation>
    </message>
    <message>
        <source>This frees about %1 of disk space.</source>
        <extracomment>%1 is an amount of disk space, such as “2.1 GB”.</extracomment>
        <translation>ディスクの空き容量が約 %1 増えます。</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A button. Returns to the first page.</extracomment>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>This PC’s GPU: %1</source>
        <extracomment>%1 is the name of a GPU.</extracomment>
        <translation>この PC の GPU: %1</translation>
    </message>
    <message>
        <source>No usable GPU was found</source>
        <translation>使用できる GPU が見つかりません</translation>
    </message>
    <message>
        <source>On the next page, choose what you want to run. gpuready picks what it needs.</source>
        <translation>次のページで、実行したいものを選んでください。必要なものは gpuready が選びます。</translation>
    </message>
    <message>
        <source>You can still install, but nothing can be tested on a GPU.</source>
        <translation>インストールはできますが、GPU でのテストはできません。</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A heading that opens to show paths, files and versions.</extracomment>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <extracomment>A heading.</extracomment>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>gpuready can fix this. Choose “Fix”; you will see the changes first.</source>
        <translation>この問題は gpuready で修正できます。「修正」を選ぶと、まず変更内容が表示されます。</translation>
    </message>
    <message>
        <source>&amp;Fix…</source>
        <extracomment>The main button under a problem. A verb.</extracomment>
        <translation>修正(&amp;F)...</translation>
    </message>
    <message>
        <source>What do you want to check?</source>
        <translation>何をチェックしますか?</translation>
    </message>
    <message>
        <source>Checking changes nothing. You can also drop a program’s folder, its shortcut or a log here.</source>
        <translation>チェックでは何も変更しません。プログラムのフォルダーやショートカット、ログをここにドロップすることもできます。</translation>
    </message>
    <message>
        <source>The GPU, its driver, CUDA, cuDNN and your Python environments.</source>
        <translation>GPU、ドライバー、CUDA、cuDNN、Python 環境を調べます。</translation>
    </message>
    <message>
        <source>Found in the folder “%1”.</source>
        <extracomment>%1 is the name of a program’s folder.</extracomment>
        <translation>フォルダー「%1」で見つかりました。</translation>
    </message>
    <message>
        <source>Choose a program’s folder…</source>
        <translation>プログラムのフォルダーを選択...</translation>
    </message>
    <message>
        <source>Such as ComfyUI, Stable Diffusion WebUI, Ollama or a Python environment.</source>
        <translation>ComfyUI、Stable Diffusion WebUI、Ollama、Python 環境など。</translation>
    </message>
    <message>
        <source>Paste the message that your program showed, and learn its cause.</source>
        <translation>プログラムに表示されたメッセージを貼り付けて、原因を調べます。</translation>
    </message>
    <message>
        <source>Choose a program’s file or shortcut…</source>
        <translation>プログラムのファイルやショートカットを選択...</translation>
    </message>
    <message>
        <source>Train or run an AI model</source>
        <extracomment>A task to set the PC up for: machine learning.</extracomment>
        <translation>AI モデルの学習・実行</translation>
    </message>
    <message>
        <source>PyTorch, TensorFlow and others</source>
        <translation>PyTorch、TensorFlow など</translation>
    </message>
    <message>
        <source>Transcribe speech</source>
        <extracomment>A task to set the PC up for: speech to text.</extracomment>
        <translation>音声の文字起こし</translation>
    </message>
    <message>
        <source>Generate images</source>
        <extracomment>A task to set the PC up for.</extracomment>
        <translation>画像生成</translation>
    </message>
    <message>
        <source>PyTorch, for your own scripts</source>
        <translation>自作スクリプト用の PyTorch</translation>
    </message>
    <message>
        <source>A project that I have</source>
        <extracomment>A task to set the PC up for: a Python project that the user has.</extracomment>
        <translation>手元のプロジェクト</translation>
    </message>
    <message>
        <source>Choose its folder. What it lists, such as in requirements.txt, is installed.</source>
        <translation>フォルダーを選ぶと、requirements.txt などに書かれたものをインストールします。</translation>
    </message>
    <message>
        <source>Write CUDA code</source>
        <extracomment>A task to set the PC up for.</extracomment>
        <translation>CUDA プログラミング</translation>
    </message>
    <message>
        <source>Use OpenCL</source>
        <extracomment>A task to set the PC up for.</extracomment>
        <translation>OpenCL を使う</translation>
    </message>
    <message>
        <source>Also for AMD and Intel GPUs</source>
        <translation>AMD や Intel の GPU にも対応</translation>
    </message>
    <message>
        <source>Needs a newer driver</source>
        <translation>ドライバーの更新が必要</translation>
    </message>
    <message>
        <source>Needs administrator rights</source>
        <translation>管理者権限が必要</translation>
    </message>
    <message>
        <source>Not compatible with this PC</source>
        <translation>この PC には非対応</translation>
    </message>
    <message>
        <source>Compatibility is unknown</source>
        <translation>対応状況は不明</translation>
    </message>
    <message>
        <source>Needs an NVIDIA GPU</source>
        <translation>NVIDIA の GPU が必要</translation>
    </message>
    <message>
        <source>Nothing to download</source>
        <translation>ダウンロード不要</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <extracomment>A button. Runs the rest of a change.</extracomment>
        <translation>続行(&amp;C)</translation>
    </message>
    <message>
        <source>Leave unfinished</source>
        <extracomment>A button. Stops trying to finish or undo a change.</extracomment>
        <translation>未完了のままにする</translation>
    </message>
    <message>
        <source>The lines that show it</source>
        <extracomment>A heading that opens to show the lines of a log that point to a problem.</extracomment>
        <translation>根拠となる行</translation>
    </message>
    <message>
        <source>gpuready user guide</source>
        <extracomment>The title of the window that “Help” opens.</extracomment>
        <translation>gpuready ユーザーガイド</translation>
    </message>
    <message>
        <source>Get your programs running on the GPU.</source>
        <translation>プログラムを GPU で動かせるようにします。</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>A button on every page. Opens the user guide.</extracomment>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>A heading over steps that change no folder, such as setting a variable.</extracomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>Every change in detail</source>
        <extracomment>A heading that opens to show each file and variable that will change.</extracomment>
        <translation>すべての変更の詳細</translation>
    </message>
    <message>
        <source>Comparison</source>
        <extracomment>A page’s title: two reports side by side.</extracomment>
        <translation>比較</translation>
    </message>
    <message>
        <source>A test failed</source>
        <translation>テストに失敗しました</translation>
    </message>
    <message>
        <source>If that does not help, save a report for support staff.</source>
        <translation>解決しない場合は、サポート担当者向けにレポートを保存してください。</translation>
    </message>
    <message>
        <source>A shortcut that opens this environment will be added.</source>
        <translation>この環境を開くショートカットを追加します。</translation>
    </message>
    <message>
        <source>This choice cannot be installed as things are. See below for what to do.</source>
        <translation>選択した内容は、このままではインストールできません。対処方法は下をご覧ください。</translation>
    </message>
    <message>
        <source>Tests and details</source>
        <extracomment>A heading that opens to show each test, and facts about the PC.</extracomment>
        <translation>テスト結果と詳細</translation>
    </message>
    <message>
        <source>Compatible</source>
        <extracomment>On the card of a task, whether it can run on this PC.</extracomment>
        <translation>対応</translation>
    </message>
    <message>
        <source>Run the fix again with --app, or with both --python and --for.</source>
        <translation>--app、または --python と --for の両方を指定して、もう一度修正を実行してください。</translation>
    </message>
    <message>
        <source>Leave this page open. It continues by itself when the download has finished.</source>
        <translation>このページは開いたままにしてください。ダウンロードが終わると、自動的に先へ進みます。</translation>
    </message>
    <message>
        <source>Installation files that gpuready downloaded</source>
        <extracomment>A kind of item in the list of what gpuready installed: the download cache.</extracomment>
        <translation>gpuready がダウンロードしたインストール用ファイル</translation>
    </message>
    <message>
        <source>You do not need to do anything. To switch anyway, run “gpuready use”.</source>
        <translation>操作は不要です。それでも切り替える場合は「gpuready use」を実行してください。</translation>
    </message>
    <message>
        <source>This Python environment will change: %1</source>
        <extracomment>%1 is the path of a Python interpreter.</extracomment>
        <translation>次の Python 環境を変更します: %1</translation>
    </message>
    <message>
        <source>These Python packages will be replaced with compatible ones, and kept as a backup: %1</source>
        <translation>次の Python パッケージを互換性のあるものに置き換え、元のものはバックアップとして保管します: %1</translation>
    </message>
    <message>
        <source>I do not know the administrator password</source>
        <translation>管理者のパスワードがわかりません</translation>
    </message>
    <message>
        <source>Installed programs do not need them</source>
        <translation>インストール済みのプログラムには不要です</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <extracomment>%1 is the name of an item that was installed.</extracomment>
        <translation>削除しました: %1</translation>
    </message>
    <message>
        <source>You can still choose “Next”. The next page shows what this PC can run as it is.</source>
        <translation>このまま「次へ」で進めます。次のページに、この PC で現状のまま実行できるものが表示されます。</translation>
    </message>
    <message>
        <source>It needs Python %1 to %2.</source>
        <extracomment>%1 and %2 are the oldest and the newest version.</extracomment>
        <translation>Python %1～%2 が必要です。</translation>
    </message>
    <message>
        <source>Close %1 if it is open, and then start it as you always do.</source>
        <extracomment>%1 is a program’s name.</extracomment>
        <translation>%1 が開いている場合は閉じてから、いつもどおりに起動してください。</translation>
    </message>
    <message>
        <source>Before the fix: %1</source>
        <extracomment>%1 is a problem’s title.</extracomment>
        <translation>修正前: %1</translation>
    </message>
    <message>
        <source>Fixed: problem %1</source>
        <extracomment>%1 is a problem’s number.</extracomment>
        <translation>修正しました: 問題 %1</translation>
    </message>
    <message>
        <source>%1 computes with its own %2, which has just been tested on the GPU.</source>
        <extracomment>%1 is an app, such as ComfyUI, and %2 a framework, such as PyTorch.</extracomment>
        <translation>%1 は、たった今 GPU でテストした専用の %2 で計算します。</translation>
    </message>
    <message>
        <source>If you are new to this, choose “Run the sample”. It is a short program to start from.</source>
        <translation>初めての方は「サンプルを実行」を選んでください。出発点になる短いプログラムです。</translation>
    </message>
    <message>
        <source>To transcribe a recording, choose “Copy the command” and “Open a terminal”. Paste it there, drag your recording into that window, and press Enter. The first run downloads a speech model of about 500 MB.</source>
        <translation>録音を文字に起こすには、「コマンドをコピー」と「ターミナルを開く」を選びます。開いたウィンドウにコマンドを貼り付け、録音ファイルをそこへドラッグして、Enter キーを押してください。初回は約 500 MB の音声認識モデルをダウンロードします。</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <extracomment>A button.</extracomment>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>For VS Code or PyCharm</source>
        <extracomment>A heading that opens to show the interpreter’s path.</extracomment>
        <translation>VS Code や PyCharm で使う場合</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <extracomment>A radio button. %1 is a framework, such as “TensorFlow 2.2”.</extracomment>
        <translation>%1 専用</translation>
    </message>
    <message>
        <source>To install it yourself, run this in a new terminal, and then choose “Check again”</source>
        <translation>自分でインストールする場合は、新しいターミナルでこれを実行してから「再チェック」を選んでください</translation>
    </message>
    <message>
        <source>Install %1 for me…</source>
        <extracomment>The main button. %1 is a framework, such as “TensorFlow 2.2”.</extracomment>
        <translation>%1 を自動でインストール...</translation>
    </message>
    <message>
        <source>No account is needed if the libraries are installed only for %1.</source>
        <extracomment>%1 is a framework, such as “TensorFlow 2.2”.</extracomment>
        <translation>ライブラリを %1 専用にインストールする場合、アカウントは不要です。</translation>
    </message>
    <message>
        <source>Continue without an account</source>
        <extracomment>The main button, where NVIDIA asks the user to sign in.</extracomment>
        <translation>アカウントなしで続ける</translation>
    </message>
    <message>
        <source>This cannot be undone, but you can install again with “Set up this PC”. Your own files are kept.</source>
        <translation>この操作は元に戻せませんが、「この PC をセットアップ」で再インストールできます。ご自身のファイルは残ります。</translation>
    </message>
    <message>
        <source>The driver is too old for what is installed now. gpuready does not update drivers.</source>
        <translation>現在インストールされているものを使うには、ドライバーが古すぎます。gpuready はドライバーを更新しません。</translation>
    </message>
    <message>
        <source>If a terminal or an editor is open, close it and open it again.</source>
        <translation>ターミナルやエディターを開いている場合は、いったん閉じて開き直してください。</translation>
    </message>
    <message>
        <source>Some problems remain. One fix can let the check go further, and find the next.</source>
        <translation>まだ問題が残っています。1 つ修正するとチェックが先へ進み、次の問題が見つかることがあります。</translation>
    </message>
    <message>
        <source>The text appears in that window. To see this page again, choose “Open” on Home.</source>
        <translation>文字起こしの結果はそのウィンドウに表示されます。この案内は、ホームの「開く」からもう一度表示できます。</translation>
    </message>
    <message>
        <source>Download size: may be several GB</source>
        <translation>ダウンロードサイズ: 数 GB になる場合あり</translation>
    </message>
    <message>
        <source>Check the version number, or update the catalog: under “Set up this PC”, or with “gpuready catalog --update”.</source>
        <translation>バージョン番号を確認するか、「この PC をセットアップ」または「gpuready catalog --update」でカタログを更新してください。</translation>
    </message>
    <message>
        <source>Added to the catalog: %1</source>
        <translation>カタログに追加しました: %1</translation>
    </message>
    <message>
        <source>The catalog was not changed. Try again later, or use another network or mirror.</source>
        <translation>カタログは変更されていません。しばらくしてから再試行するか、別のネットワークまたはミラーを使用してください。</translation>
    </message>
    <message>
        <source>Check that the mirror was made for this GPU, this driver and what you want to run, or update the catalog.</source>
        <translation>ミラーがこの GPU、ドライバー、実行したいプログラム向けに作成されているか確認するか、カタログを更新してください。</translation>
    </message>
    <message>
        <source>The reply stops before its end</source>
        <translation>応答が途中で切れています</translation>
    </message>
    <message>
        <source>The reply is only one page of a longer list</source>
        <translation>応答は長い一覧の 1 ページ分だけです</translation>
    </message>
    <message>
        <source>The reply is not in the expected format</source>
        <translation>応答の形式が想定と異なります</translation>
    </message>
    <message>
        <source>The catalog was not changed. Use another mirror, or get a newer gpuready.</source>
        <translation>カタログは変更されていません。別のミラーを使用するか、新しい gpuready を入手してください。</translation>
    </message>
    <message>
        <source>The last catalog update cannot be read, so it is not used</source>
        <translation>前回のカタログ更新の内容を読み取れないため、使用しません</translation>
    </message>
    <message>
        <source>Update the catalog again.</source>
        <translation>カタログをもう一度更新してください。</translation>
    </message>
    <message>
        <source>%1 is not in the catalog. Asking its makers what it needs…</source>
        <extracomment>%1 is a framework or CUDA, with a version.</extracomment>
        <translation>%1 はカタログにありません。必要なものを提供元に問い合わせています…</translation>
    </message>
    <message>
        <source>Show the catalog’s date, update the catalog, or make one from a folder of NVIDIA’s manifests.</source>
        <translation>カタログの日付を表示するか、カタログを更新するか、NVIDIA のマニフェストのフォルダーからカタログを作成します。</translation>
    </message>
    <message>
        <source>Update the catalog</source>
        <translation>カタログを更新</translation>
    </message>
    <message>
        <source>Accept the licenses and update</source>
        <translation>ライセンスに同意して更新</translation>
    </message>
    <message>
        <source>No new versions were found.</source>
        <extracomment>%1 is a list of products with their versions.</extracomment>
        <translation>新しいバージョンは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Looking for new versions needs Python, and this PC has none that can be used. One will be downloaded, and removed afterward.</source>
        <translation>新しいバージョンを探すには Python が必要ですが、この PC には使用できるものがありません。Python をダウンロードし、使用後に削除します。</translation>
    </message>
    <message>
        <source>The reply lists no versions</source>
        <translation>応答にバージョンが 1 つも含まれていません</translation>
    </message>
    <message>
        <source>Ask NVIDIA and the package index for new versions, and add them to your catalog.</source>
        <translation>NVIDIA とパッケージ インデックスに新しいバージョンを問い合わせ、自分のカタログに追加します。</translation>
    </message>
    <message>
        <source>The catalog lists the versions up to %1. gpuready can ask NVIDIA and the package index for newer ones.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>カタログには %1 までのバージョンが載っています。それより新しいものを NVIDIA とパッケージ インデックスに問い合わせることができます。</translation>
    </message>
    <message>
        <source>The system’s default CUDA link stays as it is</source>
        <translation>システムの既定の CUDA リンクは変更しません</translation>
    </message>
    <message>
        <source>Build scripts that use this link will keep using %1.</source>
        <extracomment>%1 is a CUDA Toolkit’s folder.</extracomment>
        <translation>このリンクを使うビルドスクリプトは、引き続き %1 を使用します。</translation>
    </message>
</context>
</TS>
