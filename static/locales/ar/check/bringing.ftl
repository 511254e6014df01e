file-too-large = الملف { $name } أكبر من الحد، وهو 1 ميغابايت من النص.
file-not-read = تعذّرت قراءة { $name }. تحقق من الشبكة، وأعد المحاولة.

fetch-game = جلب المباراة من { $host }
fetch-puzzle = جلب اللغز من { $host }
fetch-study = جلب الدراسة من { $host }
fetch-earlier = متابعة البحث في { $host }
fetch-waiting = نسأل { $host }…
fetch-user = اسم المستخدم الخاص بك في chess.com
fetch-bad-user = اكتب اسم المستخدم الخاص بك. يجب ألا يكون فيه إلا حروف إنجليزية وأرقام والعلامتان «-» و«_».
fetch-no-user = ليس في chess.com لاعب اسمه { $name }.
fetch-not-theirs = هذه المباراة ليست بين مباريات { $name } المنشورة. إذا كانت قد انتهت قبل قليل، فربما لم تُنشر بعد.
fetch-not-recent = هذه المباراة ليست في الأشهر التي بحثنا فيها حتى الآن.
fetch-private = هذا المحتوى خاص، ولا يعرضه { $host } للجميع.
fetch-missing = ليس في { $host } شيء متاح للجميع على هذا الرابط.
fetch-busy = وصلت إلى { $host } طلبات كثيرة جدًا. انتظر دقيقة، وأعد المحاولة.
fetch-slow = تأخر { $host } كثيرًا في الرد.
fetch-large = الرد من { $host } أكبر من الحد.
fetch-failed = لم نستطع جلب ما طلبته من { $host }. تحقق من اتصالك.
fetch-behind = هذه المباراة لم تنتهِ بعد، لذلك يخفي lichess آخر ثلاث نقلات منها.

pgn-on-lichess = يمكنك لصق النقلات بدلًا من ذلك: افتح رقعة تحليل المباراة، واختر «Share & export»، وانسخ PGN.
pgn-on-chess-com = يمكنك لصق النقلات بدلًا من ذلك: افتح المباراة، واختر «Share»، ثم «PGN»، وانسخ النص.
pgn-of-study = يمكنك لصق الدراسة بدلًا من ذلك: افتحها، واختر «Share & export»، ثم «Study PGN».
pgn-of-puzzle = لا يوجد PGN لهذا اللغز، لكن يمكنك نسخ PGN المباراة التي أُخذ منها: اتبع الرابط إلى المباراة، واختر «Share & export».
