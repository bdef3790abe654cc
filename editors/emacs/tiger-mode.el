;;; tiger-mode.el --- Major mode for Appel's Tiger  -*- lexical-binding: t -*-

;; Keywords: languages

;;; Commentary:

;; Highlighting, indentation, comments and Imenu for Tiger and tigerc's dialects of it.

;;; Code:

(require 'cl-lib)

(defgroup tiger nil
  "Editing Tiger programs."
  :group 'languages)

(defcustom tiger-indent-offset 2
  "The number of columns in one step of indentation."
  :type 'integer
  :safe #'integerp)

(defface tiger-escape '((t :inherit font-lock-preprocessor-face))
  "Face for an escape in a string.")

;;;; Words

(defconst tiger--keywords
  '("array" "break" "do" "else" "end" "for" "function" "if" "in" "let" "nil" "of" "then" "to"
    "type" "var" "while"))

(defconst tiger--dialect-keywords
  '("class" "extends" "import" "method" "new" "primitive"))

(defconst tiger--library
  '("chr" "concat" "exit" "flush" "getchar" "itoa" "not" "ord" "print" "print_err" "print_int"
    "printi" "println" "size" "strcmp" "streq" "substring"))

(defconst tiger--name "[A-Za-z_][A-Za-z0-9_]*")

(defun tiger--name-follows-p ()
  "Whether a name comes next on this line.  It is then group 1 of the match."
  (and (looking-at (concat "[ \t]+\\(" tiger--name "\\)"))
       (not (member (match-string 1) tiger--keywords))))

(defun tiger--dialect-keyword-p (word)
  "Whether WORD, which ends at point, stands where a name of plain Tiger could not."
  (save-match-data
    (if (equal word "import")
        (looking-at "[ \t]*\"")
      (or (tiger--name-follows-p)
          (and (looking-at "[ \t]*{")
               (looking-back (concat "\\_<type[ \t]+" tiger--name "[ \t]*=[ \t]*class")
                             (line-beginning-position)))))))

;;;; Strings and comments

(defvar tiger-mode-syntax-table
  (let ((table (make-syntax-table)))
    (dolist (character (string-to-list "+-=<>&|$%'"))
      (modify-syntax-entry character "." table))
    (modify-syntax-entry ?/ ". 14n" table)
    (modify-syntax-entry ?* ". 23n" table)
    table))

;; Three digits are decimal, or octal under --std=epita.
(defconst tiger--escape
  (rx "\\" (or (any "abfnrtv\"\\")
               (seq "x" xdigit xdigit)
               (seq "^" (any "@-_" "a-z" "?"))
               (seq (any "01") digit digit)
               (seq "2" (any "0-4") digit)
               (seq "25" (any "0-5"))
               (seq (any "23") (any "0-7") (any "0-7"))
               (seq (+ (any " \t\r\n\f\v")) "\\"))))

(defun tiger--extend-over-gap (start end)
  "Widen the region from START to END so that it does not start within an escape."
  (save-excursion
    (goto-char start)
    (forward-line 0)
    (while (and (not (bobp)) (looking-at "[ \t\r\f\v]*\\(?:\\\\\\|$\\)"))
      (forward-line -1))
    (and (< (point) start) (cons (point) end))))

(defun tiger--propertize (start end)
  "From START to END, keep a backslash that ends an escape from starting one."
  (goto-char start)
  (while (and (< (point) end) (search-forward "\\" end t))
    (when (save-excursion (backward-char) (looking-at tiger--escape))
      (goto-char (match-end 0))
      (when (eq (char-before) ?\\)
        (put-text-property (1- (point)) (point) 'syntax-table (string-to-syntax "."))))))

;;;; Highlighting

(defun tiger--match-escape (limit)
  "Find an escape before LIMIT.  Group 1 matches if it is a wrong one."
  (let (found)
    (while (and (not found) (< (point) limit) (search-forward "\\" limit t))
      (when (nth 3 (syntax-ppss))
        (backward-char)
        (setq found (looking-at (if (get-text-property (point) 'syntax-table)
                                    "\\\\"
                                  (concat tiger--escape "\\|\\(\\\\\\)"))))
        (goto-char (match-end 0))))
    found))

(defun tiger--match-function (limit)
  "Find the name in a function's declaration before LIMIT, as group 1."
  (let (found)
    (while (and (not found)
                (re-search-forward "\\_<\\(?:function\\|method\\|primitive\\)\\_>" limit t))
      (setq found (tiger--name-follows-p)))
    found))

(defconst tiger-font-lock-keywords
  `(("\\_<\\(?:nil\\|[0-9]+\\)\\_>" . 'font-lock-constant-face)
    (,(regexp-opt tiger--keywords 'symbols) . 'font-lock-keyword-face)
    (,(regexp-opt tiger--dialect-keywords 'symbols)
     (0 (and (tiger--dialect-keyword-p (match-string 0)) 'font-lock-keyword-face)))
    (tiger--match-function (1 'font-lock-function-name-face))
    ;; The dot is matched so that a field or a method is not taken for the library's.
    (,(concat "\\.[ \t]*" tiger--name "\\|\\_<\\(int\\|string\\)\\_>\\|"
              (regexp-opt tiger--library 'symbols) "[ \t]*(")
     (1 'font-lock-type-face nil t)
     (2 'font-lock-builtin-face nil t))
    (tiger--match-escape (0 (if (match-beginning 1) 'font-lock-warning-face 'tiger-escape) t))))

;;;; Indentation

;; The text before a line is read into a stack of the constructs that are open.  Vim's
;; indent/tiger.vim has the same rules.

(cl-defstruct (tiger--construct (:constructor nil)
                                (:constructor tiger--open
                                              (kind close &optional column
                                                    &aux (base close)
                                                    (inner (+ close tiger-indent-offset))))
                                (:copier tiger--copy)
                                (:conc-name tiger--))
  kind    ; Its latest keyword or its bracket, or `head', `value', `loop' or `file'.
  close   ; The column for the word or bracket that goes on with it, or ends it.
  column  ; Where a bracket or `let' stands, which is CLOSE if text follows it on the line.
  inner   ; The column for a new expression or declaration in it.
  item    ; Where its current expression starts, or nil before that.
  base)   ; What a bracket that ends a line of that expression is indented from.

(defconst tiger--partners
  '((")" "(") ("]" "[") ("}" "{") ("in" "let") ("end" "in" "let")
    ("then" "if") ("else" "then") ("do" loop))
  "What each closing token goes on with, or ends.")

(defconst tiger--blocks '(file "(" "[" "{" "let" "in")
  "The constructs that last until their own closing token.")

(defconst tiger--scopes '(file "{" "let" "in")
  "The constructs that a declaration does not end.")

(defvar-local tiger--stacks nil
  "A list of (LINE-START TOKEN-BEFORE . STACK), the last first.")

(defvar-local tiger--stacks-widths nil
  "The offset and tab width that `tiger--stacks' was made with.")

(defun tiger--forget (position &rest _)
  "Drop the stacks that depend on the text from POSITION on."
  (while (and tiger--stacks (> (caar tiger--stacks) position))
    (pop tiger--stacks)))

(defun tiger--innermost (kinds stack)
  "The tail of STACK from the first construct of one of KINDS."
  (while (and stack (not (member (tiger--kind (car stack)) kinds)))
    (pop stack))
  stack)

(defun tiger--partner (token stack)
  "The tail of STACK from what TOKEN closes, or nil."
  (let* ((kinds (cdr (assoc token tiger--partners)))
         (bounds (and kinds (not (member (car kinds) tiger--blocks)) tiger--blocks))
         (tail (and kinds (tiger--innermost (append kinds bounds) stack))))
    (and tail (member (tiger--kind (car tail)) kinds) tail)))

(defun tiger--end-item (stack)
  "STACK with its first construct ready for another item."
  (let ((top (tiger--copy (car stack))))
    (setf (tiger--item top) nil)
    (cons top (cdr stack))))

(defun tiger--start-item (stack column leads follows-opener)
  "STACK with an item begun at COLUMN.
See `tiger--step' for LEADS and FOLLOWS-OPENER."
  (let ((top (tiger--copy (car stack))))
    (setf (tiger--item top) column)
    (when (or leads (member (tiger--kind top) tiger--blocks))
      (setf (tiger--base top) column))
    (when (or leads follows-opener)
      (setf (tiger--inner top) column))
    (when (and follows-opener (tiger--column top))
      (setf (tiger--close top) (tiger--column top)))
    (cons top (cdr stack))))

(defun tiger--step (stack token column leads follows-opener)
  "STACK after TOKEN, which stands at COLUMN.  STACK itself is not changed.
LEADS says that it is the first of its line, and FOLLOWS-OPENER that
the token before it on the line opened a construct."
  (cond
   ((assoc token tiger--partners)
    (let ((tail (tiger--partner token stack)))
      (cond ((not tail) stack)
            ((member token '(")" "]" "}" "end")) (cdr tail))
            (t (cons (tiger--open token (tiger--close (car tail))) (cdr tail))))))
   ((member token '(";" ","))
    (tiger--end-item (tiger--innermost tiger--blocks stack)))
   (t
    (when (eq token 'declaration)
      (setq stack (tiger--end-item (tiger--innermost tiger--scopes stack))))
    (unless (tiger--item (car stack))
      (setq stack (tiger--start-item stack column leads follows-opener)))
    (let* ((top (car stack))
           (kind (tiger--kind top)))
      (cond
       ((member token '("if" "while" "for"))
        (let ((new (if (equal token "if") token 'loop)))
          (if (and follows-opener (equal kind "else"))
              (cons (tiger--open new (tiger--close top)) (cdr stack))
            (cons (tiger--open new column) stack))))
       ((member token tiger--blocks)
        (cons (tiger--open token (if leads column (tiger--base top)) column) stack))
       ((eq token 'declaration)
        (cons (tiger--open 'head column) stack))
       ((if (equal token "=")
            (member kind '(head "{"))
          (and (equal token ":=") (not (eq kind 'loop))))
        (cons (tiger--open 'value (tiger--base top)) stack))
       (t stack))))))

(defun tiger--read-token ()
  "Move over a token.  Give its text, or `declaration' if it starts one."
  (if (eq (char-after) ?\")
      (progn (goto-char (or (ignore-errors (scan-sexps (point) 1)) (point-max)))
             "\"")
    (looking-at "[A-Za-z0-9_]+\\|:=\\|.\\|\n")
    (goto-char (match-end 0))
    (let ((token (match-string-no-properties 0)))
      (if (or (member token '("function" "type" "var"))
              (and (member token '("class" "import" "method" "primitive"))
                   (not (looking-at "[ \t]*\\(?:{\\|extends\\_>\\)"))
                   (tiger--dialect-keyword-p token)))
          'declaration
        token))))

(defun tiger--state-before (limit)
  "The stack at LIMIT, a line's start, and whether an expression may end there."
  (let ((widths (list tiger-indent-offset tab-width)))
    (tiger--forget (if (equal widths tiger--stacks-widths) (1- limit) 0))
    (setq tiger--stacks-widths widths))
  (unless tiger--stacks
    (let ((file (tiger--open 'file 0)))
      (setf (tiger--inner file) 0)
      (push (list (point-min) nil file) tiger--stacks)))
  (goto-char (caar tiger--stacks))
  (let ((token (cadar tiger--stacks)) (stack (cddar tiger--stacks)) (opener-line nil))
    (while (progn (forward-comment (buffer-size)) (< (point) limit))
      (let* ((line (line-beginning-position))
             (column (current-column))
             (leads (= column (current-indentation)))
             (before stack))
        (when (and leads (> line (caar tiger--stacks)))
          (push (cl-list* line token stack) tiger--stacks))
        (setq token (tiger--read-token)
              stack (tiger--step stack token column leads (eq line opener-line))
              opener-line (and (not (eq stack before)) (not (tiger--item (car stack)))
                               (not (member token '(";" ",")))
                               line))))
    (cons stack (and (stringp token) (not (member token '("of" "to")))
                     (string-match-p "[]A-Za-z0-9_\")}]" token)))))

(defun tiger--code-indentation ()
  "The column for the line of code whose first token is at point."
  (pcase-let* ((`(,stack . ,complete)
                (save-excursion (tiger--state-before (line-beginning-position))))
               (top (car stack))
               (token (cond ((eolp) "")
                            ((not (looking-at "/\\*")) (tiger--read-token))
                            ((and complete (forward-comment 1) (looking-at "[ \t\n]*else\\_>"))
                             "else")
                            (t "")))
               (partner (tiger--partner token stack)))
    (cond
     (partner (tiger--close (car partner)))
     ((eq token 'declaration) (tiger--inner (car (tiger--innermost tiger--scopes stack))))
     ((not (tiger--item top)) (tiger--inner top))
     ((and complete
           (not (member token '("+" "-" "*" "/" "=" "<" ">" "&" "|" ":" ":=" "." "{" "["
                                "of" "to" "extends"))))
      (tiger--inner (car (tiger--innermost tiger--blocks stack))))
     ((eq (tiger--kind top) 'head)
      (+ (tiger--close top) (if (equal token "{") 0 tiger-indent-offset)))
     (t (tiger--item top)))))

(defun tiger--indentation ()
  "The column for the current line, or nil to leave it alone."
  (let* ((syntax (syntax-ppss (line-beginning-position)))
         (start (nth 8 syntax))
         (opening (and start (save-excursion (goto-char start) (current-column)))))
    (syntax-propertize (line-end-position))
    (back-to-indentation)
    (cond
     ((not start) (tiger--code-indentation))
     ;; Outside a gap, white space is part of the string.
     ((nth 3 syntax)
      (skip-chars-backward " \t\r\n\f\v")
      (and (eq (char-before) ?\\) (not (get-text-property (1- (point)) 'syntax-table)) opening))
     ;; Text that the writer has laid out within a comment stays as it is.
     ((looking-at "\\*")
      (and (not (and (looking-at "\\*/") (= (current-column) opening))) (1+ opening)))
     ((and (not (eolp))
           (or (> (current-column) opening)
               (progn (goto-char start) (looking-at "/[ \t*]*$"))))
      nil)
     (t (+ opening 3)))))

(defun tiger-indent-line ()
  "Indent the current line as Tiger."
  (interactive)
  (let* ((case-fold-search nil)
         (column (save-excursion (save-restriction (widen) (tiger--indentation)))))
    (cond ((not column) 'noindent)
          ((> (current-column) (current-indentation)) (save-excursion (indent-line-to column)))
          (t (indent-line-to column)))))

(defun tiger--closes-line-p (_character)
  "Whether what was just typed ends a closing word or bracket that starts its line."
  (let ((case-fold-search nil))
    (looking-back "^[ \t]*\\(?:[])}\\]\\|\\(?:do\\|else\\|end\\|in\\|then\\)[ ;)]\\)"
                  (line-beginning-position))))

;;;; The mode

(defconst tiger--imenu
  (let ((start "^[ \t]*\\(?:let[ \t]+\\)?")
        (name (concat "[ \t]+\\(" tiger--name "\\)")))
    `((nil ,(concat start "\\(?:function\\|method\\|primitive\\)" name "[ \t]*(") 1)
      ("Types" ,(concat start "\\(?:type\\|class\\)" name) 1))))

;;;###autoload
(define-derived-mode tiger-mode prog-mode "Tiger"
  "Major mode for Appel's Tiger."
  (setq-local comment-start "/* ")
  (setq-local comment-end " */")
  (setq-local comment-start-skip "/\\*+[ \t]*")
  (setq-local comment-end-skip "[ \t]*\\*+/")
  (setq-local comment-quote-nested nil)
  (setq-local syntax-propertize-function #'tiger--propertize)
  (add-hook 'syntax-propertize-extend-region-functions #'tiger--extend-over-gap nil t)
  (setq-local font-lock-defaults '(tiger-font-lock-keywords))
  (setq-local font-lock-multiline t)
  (setq-local indent-line-function #'tiger-indent-line)
  (setq-local indent-tabs-mode nil)
  (add-hook 'before-change-functions #'tiger--forget nil t)
  (add-hook 'electric-indent-functions #'tiger--closes-line-p nil t)
  (setq-local imenu-generic-expression tiger--imenu)
  (setq-local imenu-case-fold-search nil))

;;;###autoload
(add-to-list 'auto-mode-alist '("\\.ti[gh]\\'" . tiger-mode))

(provide 'tiger-mode)

;;; tiger-mode.el ends here
