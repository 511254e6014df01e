link-cut-short = Ce lien a été coupé. Il faut le redemander, et le copier en entier.
link-is-newer = Ce lien est en version { $version }, et demande un Castling Lab plus récent.
link-bad-version = Ce lien est abîmé : « { $version } » n’est pas un numéro de version.
link-bad-element = Ce lien demande « { $element } ». Utiliser board, lesson ou quiz, ou vérifier qu’il n’a pas été coupé.
