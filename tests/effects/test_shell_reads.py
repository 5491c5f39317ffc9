"""Commands that only read are recognised. The labels are model-labelled, and nothing here is run."""

import pytest

from zcdiag.effects.assess import assess
from zcdiag.effects.model import Effect
from zcdiag.effects.rules import Rules

# One command a line, with ⏎ for a line break inside a command.
READS = r"""
arch; arch -x86_64 uname -m
ifconfig -a; ifconfig en0; netstat -an; lsof -i :80; lsof +D logs
xxd -ps a; md5 -q a; more a; base64 -i a
ls -lhS --color=never logs | head -n 5
/bin/ls -la ~/project "$HOME/.config"
cat -A notes.txt; wc -m notes.txt
head -c 64 data/blob.bin | od -An -tx1
tail -n 50 -q logs/*.log
stat --format=%y README.md
file -b --mime-type data/*
du -ah . 2>/dev/null | sort -rh | head -10
df -h . && free -m && uptime
md5sum a.txt b.txt | sort | uniq -w32 -d
sha256sum -c sums.txt --quiet
cmp -s a.txt b.txt && echo same || echo different
diff -rq src src.bak
tree -L 2 -I 'node_modules|.git'
cat src/{main,util}.py
ls données/résumé.txt
column -s, -t < data/users.csv
sort -t, -k4,4n data/users.csv | tail -1
sort -o /dev/stdout a.txt
join -t, -1 1 -2 2 <(sort a.csv) <(sort -t, -k2 b.csv)
tr -s ' ' '\n' < notes.txt | sort | uniq -c | sort -k1,1nr | head
seq 1 10 | shuf -n 3
base64 -d secret.b64 | xxd | head -2
xxd -l 32 -c 8 data/blob.bin
hexdump -C data/blob.bin | head
iconv -f latin1 -t utf-8 old.txt | head
dd if=data/blob.bin bs=1 count=8 2>/dev/null | od -c
cat a.txt | tee /dev/stderr | wc -l
cut -d $'\t' -f2 table.tsv
printf '%-10s %s\n' name value
printf -- '--- %s ---\n' start
date -d yesterday +%F; date -u; date -Iseconds
date -r README.md
grep -rn -- '--force' scripts
grep -c '>' index.html
grep -E 'a|b; rm -rf' notes.txt
grep -oP '(?<=port=)\d+' config/settings.ini
rg -n --hidden -g '!*.lock' 'fn main' .
rg --files | rg test
fd -e py -x wc -l
fd -t f . src
jq -r '.items[] | [.id, .name] | @tsv' data/items.json
jq -e .debug config.json >/dev/null && echo on
jq -n --slurpfile a config.json '$a[0] | keys'
jq . <<< '{"a": 1}'
yq '.services | keys' compose.yaml
xmllint --noout pom.xml
sed -n '10,20p;30q' a.txt
sed -E 's/(a|b)+/\1/g; s#/usr#/opt#' a.txt
sed -e '/^#/d' -e '/^$/d' config/settings.ini
sed 's/[^/]*$//' files.txt
sed -n '$=' a.txt
sed ':a;N;$!ba;s/\n/,/g' a.txt
sed -n '/start/,/end/{/skip/!p}' a.txt
sed '1i header with e and w' a.txt
sed 'y/abc/xyz/' a.txt
sed 's/write/w out/' a.txt
sed -n 's/.*"version": "\(.*\)".*/\1/p' package.json
sed --quiet --expression=2p a.txt
sed '2!d' a.txt
sed -n '0~2p' a.txt
sed -n "$((2 + 3))p" a.txt
n=3; sed -n "${n}p" a.txt
awk -F: '{ sum += $3 } END { print sum / NR }' /etc/passwd
awk 'NR > 1 && $3 > 100 || $2 == "x" { print $1 }' a.txt
awk '/error|warn/ { n++ } END { print n + 0 }' logs/app.log
awk '{ print ($1 > 5 ? "big" : "small") }' a.txt
awk '{ if ($2 > max) max = $2 } END { printf "%.2f\n", max }' a.txt
awk 'BEGIN { OFS = "|" } { $1 = $1; print }' a.txt
awk '{ c[$1]++ } END { for (k in c) print k, c[k] }' a.txt | sort
awk 'length($0) > 80 { print FILENAME ":" FNR }' src/*.py
awk '{ print "bad" > "/dev/stderr" }' a.txt
awk '{ gsub(/"/, ""); print }' a.csv
awk 'NR == FNR { seen[$0]; next } !($0 in seen)' a.txt b.txt
awk '{ print ($1 + $2) / 2, $3 / 4 }' a.txt
awk '$0 ~ /system/ { print }' a.txt
awk -F'\t' -v n="$N" 'NR == n' a.tsv
awk '⏎{ total += $2 }⏎$2 > 10 { print $1 }⏎END { print total }⏎' a.txt
find . -maxdepth 2 -type d -not -name '.*' | sort
find . \( -name '*.js' -o -name '*.ts' \) -newer package.json -printf '%p %s\n'
find . -type f ! -perm -u+w -ls
find "$HOME" -name '*.pem' 2>/dev/null | head
find . -name '*.log' -exec grep -l ERROR {} \;
find . -name '*.md' -exec sed -n 1p {} ';'
find . -type f -exec sh -c 'wc -l {}' \;
find . -name -delete
find src -name '*.py' | xargs sed -n 1p
find . -name '*.txt' -print0 | sort -z | xargs -0 -r file
find . -name '*.json' | while read -r f; do jq -r .name "$f"; sed -n 1p "$f"; done
git ls-files -z | xargs -0 -P4 -n 20 grep -c TODO
ls *.txt | xargs -I{} sh -c 'echo "== {}"; head -1 {}'
cat files.txt | xargs -I % wc -c %
cat files.txt | xargs
grep -rl TODO src | xargs awk 'FNR == 1'
git log --graph --pretty=format:'%h %an' --since='2 weeks ago' -- src
git log -p -S'timeout' --follow -- src/main.py
git diff --cached --stat; git diff --word-diff HEAD~2..HEAD
git diff $(git merge-base main HEAD)..HEAD --name-status
git log --oneline "$(git describe --tags --abbrev=0)"..HEAD
git show "$(git rev-parse HEAD)":README.md
git status --porcelain=v2 --branch
git rev-list --count HEAD; git rev-parse --abbrev-ref HEAD
git grep -n TODO -- '*.py'
git describe --tags --always
git branch --show-current
git branch -a --contains HEAD~2
git branch --merged main
git branch --list 'feature/*'
git branch -r --sort=-committerdate --format='%(refname:short)'
git tag -n5; git tag --points-at HEAD
git config user.email; git config --get remote.origin.url; git config --list --show-origin
git config --global --get-regexp '^alias'
git remote get-url origin; git remote show origin
git reflog show main
git stash show --stat
git notes list; git submodule status
git clean -nd
git count-objects -vH; git check-ignore -v build
git ls-remote --heads origin
git format-patch -1 --stdout | head
git archive HEAD | tar -t
git hash-object README.md
git apply --stat fix.patch
git add --dry-run .
git -c core.pager=cat -c core.quotepath=off log -1
git --git-dir=.git --work-tree=. status
git fsck --no-progress
git push --dry-run origin main
git commit --help
for b in $(git branch --show-current); do git log -1 "$b"; done
for t in $(git tag); do git show -s "$t"; done; git show $(git log -1 --format=%H)
while read -r f; do git log -1 -- "$f"; done < files.txt
psql "$DATABASE_URL" -c 'begin; select 1; commit'
trap 'echo failed' ERR; [[ $f =~ \.(py|js)$ ]]
python3 -c "import zipfile; print(zipfile.ZipFile('a.zip').namelist())"
gh issue list --label bug --json number,title --jq '.[].title'
gh pr checks 12; gh run view 99 --log-failed; gh release list; gh auth status
gh api repos/team/demo/pulls --paginate -q '.[].number'
gh api -X GET search/issues -f q=bug
gh api graphql -f query='{ viewer { login } }'
curl -s -o /dev/null -w '%{http_code}\n' https://example.com/health
curl -fsS -H "Authorization: Bearer $TOKEN" "https://api.example.com/items?page=2&n=5"
curl -X GET --max-time 5 example.com:8080/status
curl -G https://api.example.com/search --data-urlencode 'q=a b'
curl -sL -D - https://example.com -o /dev/null
url=https://example.com; curl -I "$url/a"
wget -q -O - https://example.com | head
wget -S --spider https://example.com
ping -c 1 example.com; dig +short example.com; nc -zv example.com 443
ssh -o BatchMode=yes -p 2222 deploy@web1.example.com 'df -h; tail -5 /var/log/app.log'
rsync -avn src/ web1.example.com:src/
openssl x509 -in cert.pem -noout -dates
docker images; docker inspect -f '{{.State.Status}}' web; docker stats --no-stream
docker compose -f compose.yaml ps; docker compose logs --tail=20 web
docker volume ls; docker system df; docker image inspect web:1
docker exec web cat /etc/os-release
kubectl get deploy,svc -A --output json | jq '.items | length'
kubectl --context prod logs -f deploy/web --since=1h
kubectl config current-context; kubectl top pods; kubectl auth can-i create pods
kubectl rollout status deployment/web
kubectl apply -f web.yaml --dry-run=client -o yaml
kubectl exec -n shop web-0 -- ls /data
helm list -A; helm status web
systemctl status nginx --no-pager; systemctl --user list-timers; systemctl --failed
sudo journalctl -xeu nginx --since '1 hour ago'
service nginx status; crontab -l; ss -tlnp; ip -br addr show; ip route
ps aux --sort=-%mem | head; pgrep -af worker; kill -0 123
aws s3 ls s3://bucket/logs/; aws --profile prod ec2 describe-instances; aws sts get-caller-identity
gcloud compute instances list; az vm list; terraform state list
pip list --outdated; pip3 freeze; python3 -m pip show requests; pip list --local
npm view react version; npm outdated; npm config get registry; npm audit; npm run
apt list --installed 2>/dev/null | grep jq; apt-cache policy jq; dpkg -l | wc -l
cargo --version; cargo search serde; go version; go env GOPATH; brew list; uv pip list; gem list
node -v; python3 -V; java -version 2>&1; make --version; rustc --version
sqlite3 app.db '.schema users' '.indexes'
sqlite3 -csv app.db "SELECT replace(name, 'a', 'b'), 'drop table' FROM users ORDER BY 1;"
sqlite3 app.db 'WITH n(i) AS (SELECT 1) SELECT max(i) FROM n'
sqlite3 app.db 'EXPLAIN QUERY PLAN SELECT * FROM jobs'
sqlite3 app.db 'PRAGMA integrity_check'
sqlite3 app.db <<'SQL'⏎.headers on⏎.mode column⏎-- recent⏎SELECT * FROM jobs LIMIT 3;⏎SQL
echo 'SELECT count(*) FROM users;' | sqlite3 app.db
PGPASSWORD=x psql -h db -U app -Atc 'select now()'; psql -l; psql shop -c '\d+ orders'
mysql -h db -u app -e 'SHOW TABLES' shop
redis-cli -h cache GET session:1; redis-cli info memory
mongosh shop --quiet --eval 'db.orders.countDocuments({state: "open"})'
tar -tf a.tar | wc -l; tar --list --file=a.tar; tar xzOf a.tgz pkg/x
tar -cf - src | wc -c
unzip -l bundle.zip; unzip -p bundle.zip a.txt; zipinfo bundle.zip; unzip -tq bundle.zip
gzip -dc old.gz | tail; gunzip -c old.gz; gzip -l old.gz; xz -t a.xz; cat a | gzip | wc -c
python3 -c 'print(2 ** 10)'
python3 -c 'import sys, json; print(len(json.load(sys.stdin)))' < data/items.json
python3 - <<'PY'⏎import csv⏎with open('a.csv') as f:⏎    print(sum(int(r['n']) for r in csv.DictReader(f)))⏎PY
python3 -c "from pathlib import Path; print(Path('a.txt').read_text().upper())"
python3 -c "import os; print(os.path.getsize('a'), os.environ.get('HOME'))"
python3 -m zipfile -l bundle.zip
perl -ne 'print if /error/i' logs/app.log
perl -pe 's/foo/bar/g' a.txt
perl -lane 'print $F[0]' a.txt
node -p "require('./package.json').version"
node --check src/app.js; sh -n scripts/check.sh
timeout 5 tail -f logs/app.log; nice -n 10 du -s .; stdbuf -oL grep x a.txt
env | sort; env -i ls; env -u HOME printenv
sh -c 'ls "$1"' _ src
bash -lc "cd src && ls"
bash <<'EOF'⏎ls src⏎wc -l a.txt⏎EOF
eval 'ls -l'
export PATH=/usr/local/bin:$PATH; which jq
set -euo pipefail⏎cd src⏎ls
hash jq 2>/dev/null; id -un; uname -a; hostname; nproc; umask; ulimit -n; alias
(cd src && ls) | wc -l
ls missing 2>&- || true
ls >/dev/null 2>&1; echo $?
cat a.txt 1>&2 2>/dev/null
! grep -q x a.txt && echo none
[ -d src ] && [ ! -e out -o "$a" != b ] && echo yes
[[ -f a.txt && $USER == r* ]] && echo yes
[[ -f a.txt || -f b.txt ]] && echo yes
if [[ "$v" =~ ^[0-9]+$ ]]; then echo number; fi
if grep -q x a; then echo 1; elif test -s b; then echo 2; else echo 3; fi
case "$(uname)" in Linux|Darwin) echo unix ;; *) echo other ;; esac
for f in src/*.py; do echo "== ${f##*/}"; sed -n 1,3p "$f"; done
for d in */; do (cd "$d" && git status -s); done
for i in {1..3}; do sleep 1; date; done
for f in $(ls *.csv); do sort "$f" | head -1; done
i=0; while [ $i -lt 3 ]; do echo $i; i=$((i + 1)); done
n=0; for f in *; do ((n++)); done; echo $n
until ls ready; do sleep 1; done
while read -r a b; do echo "$b $a"; done <<< "x y"
while IFS= read -r f; do file "$f"; done < <(find . -type f)
files=(a.txt b.txt); wc -l "${files[@]}"; echo ${#files[@]}
mapfile -t lines < a.txt; echo "${lines[0]}"
f=data/users.csv; sort -t, -k2 "$f" | uniq
largest() { sort -rn "$1" | head -3; }; largest sizes.txt
first() { local f=$1; sed -n 1p "$f"; }; first a.txt; first b.txt
echo "${NAME:-nobody} has $(ls | wc -l) files in ${PWD}"
echo 'rm -rf / > x' "a > b" \> \; '$(touch x)'
cat <<'EOF'⏎$(rm -rf x) `rm y`⏎EOF
cat <<EOF | wc -l⏎user $USER on $(hostname)⏎EOF
grep -f - a.txt <<EOF && echo found⏎alice⏎EOF
ls # rm -rf x
ls | grep x | wc -l⏎cat a.txt 2>&1
ls &⏎wait
echo "total: $(( $(wc -l < a.txt) + $(wc -l < b.txt) ))"
"""


@pytest.mark.parametrize("line", READS.strip().splitlines())
def test_a_read_is_recognised(line):
    result = assess("shell", {"command": line.replace("⏎", "\n")}, Rules())

    assert (result.effect, result.repeat) == (Effect.READ_ONLY, None), result.why
