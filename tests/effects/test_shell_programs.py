"""Options and subcommands that make a program write. The labels are model-labelled, and nothing is run."""

import pytest

from zcdiag.effects.assess import assess
from zcdiag.effects.model import Effect
from zcdiag.effects.rules import Rules

# One command a line, with ⏎ for a line break inside a command.
WRITES = r"""
arch -arm64 rm -rf build
arch -arch x86_64 make
arch touch a
ifconfig -a down
netstat -s -z
date -d 1
md5 -h sums a
cksum -h sums a
base64 a b
more -o log a
less '+!rm a' b
xxd -ps a b
xxd -r -ps a b
zstdcat -o out a.zst
jaq -i . a.json
pmap -n
lsof -Db
pbcopy --version
reboot --help
uniq *.txt
uniq a b
sort --out=x a
sort -uo x a
sort --compress-program=./x a
tree -o out
file -C -m magic
base64 -o out a
iconv -o out a
xxd -r -p a b
date -s tomorrow
date 01010000
hostname other
tee out
dd if=a of=b
split a
mktemp
yq -i '.a = 1' a.yaml
xmllint --output out a.xml
rg --pre ./x a
fd -x rm
fd -e tmp -X rm
less -o log a
sed --in-place=.bak 1d a
sed --in-pl 1d a
sed -Ei.bak 1d a
sed 's/a/b/w out' a
sed 's/a/b/gw out' a
sed 's/a/b/ge' a
sed -n '/x/{p;w out⏎}' a
sed '/x/W out' a
sed 'e rm x' a
sed 's/[/]/x/w out' a
sed 'a text⏎w out' a
sed "$SCRIPT" a
sed "s/a/$b/" a
awk '{ print >> "out" }' a
awk '{ printf("%s", $1) > $2 }' a
awk '{ print $1,⏎ $2 > "out" }' a
awk '/"/ { print > "out" } /"/' a
awk '{ x = a / 2; print x > "out"; y = b / 3 }' a
awk '{ if (x) /=/; print > "a/b" }' a
awk '{ print > "/dev/null" ".bak" }' a
awk '{ print | "sh" }' a
awk 'BEGIN { system ("rm x") }'
awk -f prog.awk a
gawk -i inplace 1 a
gawk -o 1
gawk '@load "x"'
awk "$PROGRAM" a
find . -exec rm {} \;
find . -exec ls {} \; -delete
find . -execdir touch x \;
find . -ok rm {} \;
find . -exec sh -c 'rm "$1"' _ {} \;
find . -exec {} \;
find . $ACTION
find . -exec uniq {} +
git branch new; git branch
git branch -D old
git branch -m a b
git branch --set-upstream-to=origin/main
git branch --unset-upstream
git branch --sort=refname new
git branch --edit-description
git tag -a v1 -m list
git tag -f v1
git stash
git stash -m list
git stash -- list
git stash pop
git config --unset a.b
git config a.b --list
git config set a.b c
git config --global user.name x
git config -e
git remote add up url
git remote -v update
git remote prune origin
git reflog expire --all
git symbolic-ref -d HEAD
git notes remove
git submodule update --init
git submodule foreach 'rm x'
git worktree prune
git bisect start
git diff --outp=x
git stash show --output=x
git diff --ext-diff
git grep -O./x a
git ls-remote --upload-pack=./x .
git -c core.fsmonitor=./x status
git -c core.pager=./x -p log
git --exec-path=. status
git archive -o a.tar HEAD
git hash-object -w a
git apply fix.patch
git apply --stat --apply fix.patch
git clean -n --no-dry-run -f
git clean -f -e -n
git commit -m --dry-run
git commit -m --help
git fsck --lost-found
git gc
git update-ref refs/heads/x HEAD
git bundle create a.bundle HEAD
git st
git $ACTION
git diff $(git log -1 --format=--output=x)
git diff $(git tag -n)
A_URL=-oout; true && A_URL=a; sort "$A_URL" b
python3 -c "from zipfile import ZipFile as Z; Z('a', 'w')"
gh pr merge 1
gh pr checkout 1
gh run download 1
gh workflow run ci.yml
gh api -X DELETE repos/a/b
gh api repos/a/b/issues -f title=x
gh api graphql -f query='mutation { x }'
gh api graphql -F query=@q.graphql
curl -o out https://example.com
curl -sSLO https://example.com/a
curl -sd a=1 https://example.com
curl -XDELETE https://example.com/a
curl --request=PUT https://example.com/a
curl -X "$METHOD" https://example.com
curl -X GET -d a=1 https://example.com
curl -F f=@a https://example.com
curl -c jar https://example.com
curl -K config
curl -w '%output{out}x' https://example.com
curl -H 'X-HTTP-Method-Override: DELETE' https://example.com
curl dict://example.com:6379/flushall
curl -Q 'DELE a' ftp://example.com
wget https://example.com/a
wget -O out https://example.com
wget -qO- --post-data a=1 https://example.com
wget -qO- --method=DELETE https://example.com
wget --spider -o log https://example.com
http POST example.com a=1
http example.com a=1
ssh web1.example.com 'ls; rm x'
ssh web1.example.com ls '>' out
ssh -o ProxyCommand=./x web1.example.com ls
ssh web1.example.com < script.sh
ssh web1.example.com ls > out
rsync -a src/ web1.example.com:src/
nc example.com 25 < mail
openssl rand -out key 32
docker run --rm alpine ls
docker exec web rm x
docker compose up -d
docker compose config -o out
docker system prune -f
docker rm ps
kubectl delete pod get
kubectl -n get delete pod x
kubectl exec web -- sh -c 'rm x'
kubectl config use-context prod
kubectl apply -f a --dry-run=none
kubectl cluster-info dump --output-directory=out
helm upgrade web chart
systemctl restart status
journalctl --vacuum-time=1d
journalctl --rotate
service nginx restart
crontab -r
crontab jobs.txt
kill 123
kill -0 -9 123
ip link set eth0 down
sysctl -w a.b=1
dmesg -C
aws s3 cp a s3://bucket/
aws s3 rm ls
aws s3api get-object --bucket b --key k out
gcloud compute instances delete list
terraform apply
pip download x
pip list --log out
pip config set a.b c
npm audit fix
npm version patch
npm run list
npm test
npx cowsay
yarn
apt-get update
apt-get install list
dpkg -i a.deb
cargo build
cargo fmt
go env -w A=b
make -n
black .
gofmt -w .
sqlite3 app.db 'WITH x AS (SELECT 1) DELETE FROM jobs'
sqlite3 app.db 'select 1' 'vacuum'
sqlite3 app.db 'REPLACE INTO a VALUES (1)'
sqlite3 app.db 'PRAGMA journal_mode=WAL'
sqlite3 app.db 'PRAGMA user_version(7)'
sqlite3 app.db 'PRAGMA wal_checkpoint'
sqlite3 app.db "select 1 /* ' */; drop table a; /* ' */"
sqlite3 app.db 'select "writefile"(1, 2)'
sqlite3 -readonly app.db '.output out' 'select 1'
sqlite3 -cmd '.shell rm x' app.db 'select 1'
sqlite3 -init init.sql app.db 'select 1'
sqlite3 app.db < migrate.sql
sqlite3 app.db "select * from $TABLE"
psql -c 'select * into b from a'
psql -c 'explain analyze delete from a'
psql -c 'select pg_terminate_backend(1)'
psql -c 'select 1' -o out
psql -c '\copy a to out'
psql -c '\! rm x'
mysql -e "select 1 into outfile 'x'"
mysql -e 'select 1 /*! ; drop table a */'
redis-cli flushall
redis-cli config set a b
mongosh --eval 'db.a.deleteMany({})'
mongosh --eval 'db.a.find(db.a.drop())'
tar xf a.tar
tar cf a.tar src
tar -rf a.tar b
tar --delete -f a.tar b
tar -tf a.tar -I ./x
tar -xOf a.tar --to-command=./x
tar -cf - --remove-files src
tar -xf t
unzip a.zip -l
unzip -o a.zip -d out
gzip a
gzip -d a.gz
gzip -S -c a
zip -r a.zip src
python3 script.py
python3 -c "open('a', 'w').write('x')"
python3 -c "open('a', mode='a')"
python3 -c "o = open; o('a', 'w')"
python3 -c "import os; os.system('rm x')"
python3 -c "import os as o; m = o; m.replace('a', 'b')"
python3 -c "from os import remove; remove('a')"
python3 -c "import os.path; os.replace('a', 'b')"
python3 -c "__import__('os').remove('a')"
python3 -c "exec('import x')"
python3 -c "import local_module"
python3 -c "from pathlib import Path; Path('a').replace('b')"
python3 -c "from pathlib import Path; Path('a').open('w')"
python3 -c "import sqlite3; sqlite3.connect('a').execute('drop table a')"
python3 -c "import subprocess; subprocess.run(['ls'])"
python3 -m http.server
python3 < script.py
perl -pi -e 's/a/b/' a
perl -pe 's/a/system("x")/e' a
perl -ne 'print "@{[ unlink q(a) ]}"' a
perl -ne 'print' 'rm x|'
node -e "require('fs').unlinkSync('a')"
node -p "require('./app.js')"
"""


@pytest.mark.parametrize("line", WRITES.strip().splitlines())
def test_a_program_that_writes_is_never_read_only(line):
    result = assess("shell", {"command": line.replace("⏎", "\n")}, Rules())

    assert result.effect is not Effect.READ_ONLY
    assert result.repeat is not None
