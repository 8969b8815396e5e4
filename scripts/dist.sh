#!/bin/sh
# Builds the release archives of one version in dist/, with their checksums.
set -eu
version=$1
rm -rf dist
mkdir dist
for os in linux darwin windows; do
	for arch in amd64 arm64; do
		name=croupier-$version-$os-$arch
		mkdir "dist/$name"
		CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.version=$version" -o "dist/$name/" ./cmd/croupier
		CGO_ENABLED=0 GOOS=$os GOARCH=$arch sh scripts/notices.sh >"dist/$name/THIRD-PARTY.txt"
		cp -R LICENSE README.md README.zh.md CHANGELOG.md .env.example docs "dist/$name"
		if [ $os = windows ]; then
			(cd dist && zip -qr "$name.zip" "$name")
		else
			tar -czf "dist/$name.tar.gz" -C dist "$name"
		fi
		rm -r "dist/$name"
	done
done
cd dist
if command -v sha256sum >/dev/null; then sha256sum croupier-*; else shasum -a 256 croupier-*; fi >SHA256SUMS
