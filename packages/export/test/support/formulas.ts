/** TeX as lessons have it, all of which is typeset. */
export const FORMULAS = String.raw`
x^2+y_1
\frac{a}{b}
\sqrt[3]{x}
\begin{aligned}a&=b\\c&=d\end{aligned}
\begin{align}a&=b\\c&=d\end{align}
\begin{cases}1&x>0\\0&\text{else <b>}\end{cases}
\begin{pmatrix}1&2\\3&4\end{pmatrix}
\begin{array}{r|l}1&2\\\hline 3&4\end{array}
\cancel{x}\bcancel{y}\xcancel{z}\cancelto{0}{x}
\boxed{x=1}
\overline{AB}\underline{x}
\vec{v}\hat{x}\widehat{abc}\bar{x}
\sum_{i=1}^n i\int_0^1 f'(x)\,dx
\lim_{x\to0}\sin x
\mathbb{R}\mathbf{v}\mathcal{L}\mathrm{d}\boldsymbol{\alpha}
\color{red}{x}\textcolor{blue}{y}\colorbox{yellow}{z}
\underbrace{a+b}_{c}\overbrace{d}^{e}
x\tag{1}\label{a}
\left(\frac12\right]\big(\Bigg|
a\!b\quad c\;\phantom{x}\hspace{1cm}
\xrightarrow[a]{b}\overset{?}{=}
\binom{n}{k}\pmod{3}\not\equiv
\text{a $x$ b}\textbf{c}\operatorname{f}(x)
a\\b
\ce{H2O}
\rule{1em}{2em}\raisebox{1em}{x}\smash{y}\mathllap{z}
\dfrac{1}{2}\cfrac{1}{2}\tfrac12\displaystyle x
\longdiv{12}
1{,}000\%\$5 90^\circ
\Large x\substack{a\\b}
\fbox{a}\texttt{b}\LaTeX
\begin{gather*}a\\b\end{gather*}
\sqrt{x+1}\prescript{a}{b}{C}\sout{x}\textcircled{a}
\mathop{x}\limits_a\mathrel{R}\mathbin{b}\stackrel{a}{=}\ddot{x}\overrightarrow{AB}
\left.\frac{d}{dx}\right|_{0}\left\{a\middle|b\right\}\lvert x\rvert
\frac{\displaystyle\sum_i x}{\scriptstyle y}\dbinom{a}{b}\textstyle\int
\begin{array}{cc}a&b\\[4pt]\hdashline c&d\end{array}\begin{vmatrix}a\end{vmatrix}\begin{smallmatrix}a\end{smallmatrix}
\mathit{ab}\mathsf{c}\mathfrak{g}\mathrm{kg}\pmb{x}\ldots\cdots\vdots\iff\bmod\therefore
`
  .trim()
  .split("\n");
